# Which way a value moves, once the reader has found that it is given relative to another.
up: more, another, extra, additional, further, plus, add, top, up, higher, increase, raise, longer, later, after, next, following, back, +
down: less, fewer, minus, off, down, lower, reduce, decrease, subtract, shorter, earlier, sooner, before, previous, forward
of time: back, forward, later, after, next, following, earlier, sooner, before, previous
in order: after, next, following, before, previous
