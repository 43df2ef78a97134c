"""Facts: their store, their graph, and the queries over them."""
