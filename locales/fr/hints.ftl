## A hint under a roll

hint = ℹ️ { $cause }
hint-one = ℹ️ { $cause } Vouliez-vous { $other } ?
hint-two = ℹ️ { $cause } Vouliez-vous { $first } ou { $second } ?

hint-keep-drops-nothing = Ici, tous les dés sont gardés.
hint-keep-on-last-dice = Seuls les derniers dés sont triés pour être gardés.
hint-explosion-dropped = Les dés explosés sont gardés ou écartés un à un, sans s’additionner.
hint-always-counts = Chaque dé compte comme une réussite.
hint-extras-roll-over = Ici les dés bas réussissent, mais `ds`, `f` et `!` favorisent les dés hauts.
hint-certain-check = Ceci teste le total, dont le résultat est donc certain.
hint-two-targets = Seul `t` compte les dés ici, et la comparaison teste ce compte.
hint-counts-each-die = Ceci compte les dés, sans tester leur total.
hint-digits = C’est un seul grand dé, et non un dé par chiffre.
hint-strict-sign = `<` et `>` excluent leur nombre, contrairement à Roll20.
hint-exact-face = Un nombre seul inclut aussi les faces au-delà.
hint-explodes-on-comparison = La comparaison dit quels dés explosent, et ne compte rien.
hint-explodes-again = `e` explose sans limite, contrairement à Dice Maiden.
hint-letter-explodes = Le `E` fait exploser les dés.
hint-signed-die = Ici, le signe est un calcul, et non un avantage.
hint-spaced-count = Ces dés sont additionnés en un seul jet.
hint-double-sign = { $text } s’ajoute une fois, et non à chaque dé.
hint-colours = Ici, `cs` compte un succès, alors que Roll20 ne fait que colorer le dé.
hint-scaled-bonus = { $text } n’agit que sur le dernier nombre.
hint-only-label = { $text } n’est qu’un libellé.
hint-no-such-foe = Personne ne s’appelle { $text } dans l’ordre du tour.
hint-nearly-rider = { $text } n’est qu’un libellé.
hint-not-rolled = { $text }, plus loin dans le texte collé, n’a pas été lancé.
hint-save-not-rolled = Seuls les dégâts ont été lancés, pas la sauvegarde contre { $text }.
hint-unseen-mention = Un jet privé n’est visible que par vous, même avec une mention.

## Text that is questioned

error-rule-in-words = { $text } ressemble à une règle, mais ces mots ne changeraient rien.
error-dash-or-minus = Le tiret de { $text } peut être un signe moins ou une simple ponctuation.
error-secret = { $text } ne cacherait pas ce jet, donc rien n’a été lancé. L’option `visibilité` de `/lancer` ou `/test` en cache un.
error-unknown-foe = Personne ne s’appelle { $text } dans l’ordre du tour.

## Fixes

fix-first = Essayez : { $fix }
fix-next = ou : { $fix }
fix-label = Comme simple libellé : { $fix }
fix-hidden = Qui peut voir { $fix } ?
button-fix-label = Simple libellé
button-fix-gm = Le MJ et moi
button-fix-blind = Le MJ seul (aveugle)
button-fix-private = Moi seulement
button-fix-public = Tout le monde
