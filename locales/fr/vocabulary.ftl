### The French words that the reader of dice knows. The English file explains each list.

advantage = avantage
disadvantage = desavantage, desav
edges_in_full = avantage, désavantage
not_edges = davantage
negations = non, sans, pas, aucun, ni, n
fillers = avec, d, de, l
with = avec
plain_edges = je dis, lui dis, leur dis, te dis, vous dis, me dis, creer un avantage

check = dd
check_kinds = dd, ca
other_targets = difficulte, seuil, contre, nd, au moins, pour battre, superieur ou egal a
difficulties = difficulte, seuil, ca
harder = malus, penalite
by = de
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
none = rien, aucun degat, annule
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
audiences = cache, secret, chuchote, cachee, secrete, en cachette

minus = moins
times = fois
explode = explose, explosif, explosifs, explosent
keep_hints = garde, garder
reroll_hints = relance, relancer, relancant, en relancant, rejouer
counted_hints = garde, garder
keeping = garde, garder, prends, prendre, gardant, en gardant
dropping = sans, moins, retire, retirer, enleve, enlever, enlevant, en enlevant, ignorer, ignore, supprime, supprimer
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
under = sous, en dessous de, inferieur ou egal a
less_than = inferieur a
over = superieur a
subtracting = malus
dividing = divise par
repeated = attaques, cibles, jets, projectiles, rayons
or_more = plus, mieux
or_less = moins
rule_links = sur, ou, les, tous, a, de
rule_tails = des, une fois, resultat, compte
dice_nouns = de, des

halving = demi
critical_hits = coup critique
doubling = double, doubles
rounding_up = arrondi au superieur, arrondi superieur
rounding_down = arrondi a l inferieur, arrondi inferieur
unread_rules = jet ouvert, sans limite
pending_rules = pour, ou, si

visibility_options = visibilite
gm_audiences = mj, secretement, pour le maitre du jeu, pour le gardien, derriere l ecran, jet secret de, jet cache de, test secret de, test cache de, jet masque
blind_audiences = aveugle
private_audiences = prive, en mp, juste pour moi, pour moi seul
secrecy_links = au, a, l, le, pour, en, jet
secrecy_tails = uniquement, seulement, aux joueurs
secret_checks = discretion, intuition, perspicacite, psychologie
before_plain_secrets = objet, passage, tresor, piege, langage, code, un, rester, reste, suis, combat, contre, me, se, porte, piece, identite, lame, arme, compartiment, detective, tir
