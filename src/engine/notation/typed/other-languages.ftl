### Words of languages that the bot has no texts in, in the form of `locales/en/vocabulary.ftl`: Italian, Dutch, Swedish,
### Danish, Norwegian, Polish, Czech, Hungarian, Romanian, Turkish, Catalan, Russian, Ukrainian, Greek, Japanese,
### Chinese and Korean. They are model-translated.

advantage = vantaggio, voordeel, fordel, przewaga, ułatwienie, ułatwieniem, vyhoda, vyhodou, elony, elonnyel, avantaj, avantajlı, avantatge, преимущество, преимуществом, перевага, перевагою, πλεονεκτημα, 有利, 优势, 優勢, 유리, 이점, 有利て
disadvantage = svantaggio, nadeel, nackdel, ulempe, utrudnienie, utrudnieniem, nevyhoda, nevyhodou, hatrany, hatrannyal, dezavantaj, dezavantajlı, desavantatge, помеха, помехои, перешкода, перешкодою, μειονεκτημα, 不利, 劣势, 劣勢, 불리, 불리점, 不利て
edges_in_full = vantaggio, svantaggio, преимущество
negations = senza, zonder, geen, utan, uten, uden, bez, nelkul, fara, без, нет, χωρις
fillers = con, met, med, z, cu, amb, с, з, με
homographs = con
check = сл
armour = кд
audiences = segreto, nascosto, verborgen, hemlig, hemligt, ukryty, ukryte, скрытно, таино, приватно
