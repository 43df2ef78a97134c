"""Facts: store/ keeps them in SQL, reasoning/ works out what follows, and `Memory` joins the two for one turn."""
