# The names of sizes, by their rank.
0: mini, tiny, xs
1: small, compact, single, half
2: medium, regular, standard, midsize, double
3: large, big, full
4: xl, family, jumbo, king, extra
