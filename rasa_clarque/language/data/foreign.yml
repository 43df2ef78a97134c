# Frequent short words of other languages written in the Latin alphabet. None is an everyday English word.
spanish: el, la, los, las, de, del, que, y, en, es, un, una, por, para, con, mi, yo, tu, se, su, al, como, hola, gracias, esta, donde
french: le, les, des, du, et, est, je, il, elle, nous, vous, une, dans, pas, qui, ou, mon, ma, suis, ce, bonjour, merci, avec
german: der, das, und, ist, ich, nicht, ein, eine, mit, mein, meine, wo, wie, bin, zu, den, auf, sie, danke, guten
italian: di, che, sono, non, mia, mio, ciao, grazie, della, gli, io, e
portuguese: eu, em, uma, meu, minha, nao, não, da, os, obrigado, você
dutch: het, een, ik, niet, mijn, waar, zijn, voor
polish: nie, jest, się, na, w, z, jak
turkish: bir, ve, bu, benim, merhaba, ne
indonesian: saya, dan, yang, tidak, ini, apa
hindi: hai, mera, meri, kya, hoon, nahi, aap, mein
swedish: jag, och, är, inte, att
