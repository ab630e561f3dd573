### The French words that the reader of dice knows. The English file explains each list.

advantage = avantage
disadvantage = desavantage, desav
edges_in_full = avantage, désavantage
negations = non, sans, pas, aucun, ni
fillers = avec, d, de, l
with = avec

check = dd
check_kinds = dd, ca
other_targets = difficulte, seuil, contre
difficulties = difficulte, seuil, ca
between = entre
and = et
rival = contre

attack = attaque
save = sauvegarde, jds
damage = degats, degat
damage_types = acide, contondant, contondants, feu, foudre, froid, necrotique, necrotiques, perforant, perforants, psychique, psychiques, radiants, tonnerre, tranchant, tranchants
armour = ca
aim = contre, sur
critical = critique
lucky = chanceux
targets = cibles
half = moitie
none = rien
hit_points = pv

coin = piece, pieces
pick = choisir, choisis
or = ou

to_hit = pour toucher, au toucher
on_hit = touche, reussite, coup reussi
damage_links = de, d, points, point
conditions = si, s, quand, lorsque, contre

one = un, une
sides_links = a, de
sides_nouns = faces, face

keep = garde, garder, gardez, conserve, conserver, conservez
drop = retire, retirer, retirez, enleve, enlever, enlevez, ecarte, ecarter, ecartez
the = le, la, les
highest = meilleur, meilleurs, plus haut, plus hauts, plus fort, plus forts, plus grand, plus grands, plus eleve, plus eleves
lowest = pire, pires, plus bas, plus faible, plus faibles, plus petit, plus petits
# `un` is far more often the article, so its place is only held.
numbers = 1, deux, trois, quatre, cinq, six, sept, huit, neuf, dix

roll_commands = lancer
dice_options = des
seed_options = graine
audiences = cache, secret, chuchote

minus = moins
times = fois
explode = explose, explosif, explosifs, explosent
keep_hints = garde, garder
reroll_hints = relance, relancer
counted_hints = garde, garder
keeping = garde, garder, prends, prendre
dropping = sans, moins, retire, retirer, enleve, enlever
articles = le
low = pire, pires, plus faible, plus faibles, plus bas, plus petit, plus petits
high = meilleur, meilleurs, plus fort, plus forts, plus haut, plus hauts, plus grand, plus grands

hit_point_entries = pv
armour_entries = ca

attack_headings = attaques, armes
skill_headings = competences
save_headings = sauvegardes, jets de sauvegarde
check_headings = tests
other_headings = autres, caracteristiques
character_names = nom, personnage, nom du personnage
name_columns = nom, entree, competence, champ
value_columns = valeur, jet, formule, modificateur
d20_rolls = acrobaties, arcanes, athletisme, discretion, dressage, escamotage, histoire, intuition, medecine, perspicacite, representation, supercherie, survie, tromperie

counting = compte, compter
successes = succes, reussite, reussites
goals = cible, objectif
under = sous
or_more = plus, mieux
or_less = moins
rule_links = sur, ou, les, tous, a
rule_tails = des, une fois
dice_nouns = de, des

critical_hits = coup critique
doubling = double, doubles
pending_rules = pour, ou, si

visibility_options = visibilite
gm_audiences = mj, secretement
blind_audiences = aveugle
private_audiences = prive
secrecy_links = au, a, l, le, pour, en, jet
secrecy_tails = uniquement, seulement
secret_checks = discretion, intuition, perspicacite, psychologie
before_plain_secrets = objet, passage, tresor, piege, langage, code, un, rester, reste, suis, combat, contre
