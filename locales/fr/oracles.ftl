## Les jets qui se disent en mots

told-replay = Jet rejoué
told-row = ligne { $numbers }
told-nearest-row = ligne la plus proche, { $numbers }
told-no-row = Aucune ligne pour { $total }
told-row-chance = Chance de cette ligne : { $chance }
told-face-chance = Chance : { $chance }
told-tally-chance = Chance de ce décompte : { $chance }
told-card-chance = Chance de cette carte : { $chance }
told-cards-in-turn = Chaque chance tient compte des cartes précédentes
told-face-down = Les chances comptent { $n } { $n ->
        [one] carte tirée
       *[other] cartes tirées
    } face cachée comme encore dans le paquet
told-drawn = { $n } { $n ->
        [one] carte tirée
       *[other] cartes tirées
    }
told-among = Parmi { $n } : { $faces }
told-unrolled = Ce qui est entre `[[ ]]` n’a pas été lancé : ce ne sont ni des dés ni une table d’ici, ou les lignes demandaient trop de jets.
told-odds = { $n } { $n ->
        [one] face
       *[other] faces
    }
told-at-least-once = Au moins une fois sur { $n } : { $chance }
told-roll-this = Lancer ces dés

told-too-many-holes = Une phrase contient au plus { $most } jets.
told-too-many-results = Une commande demande au plus { $most } lignes ou mots.
told-too-few-faces = Donnez au moins deux choix séparés par des virgules, sans en laisser de vide.
told-words-as-numbers = Des mots ne s’additionnent, ne se gardent ni ne se comparent comme des nombres. Séparez les jets par `;`.
told-table-with-target = Une table accepte un bonus, comme dans `butin+10`, mais ni seuil ni dégâts.
told-not-numbers = Cela donne des mots, et il faut ici un total. `/lancer` et `/stats` l’acceptent seul.
told-no-follow-up = Une table, un dé à mots ou une carte ne se modifie pas après coup. Relancez plutôt.
told-no-dice-in-message = Ce message ne contient pas de dés. Écrivez-les comme `1d20+5`, ou mettez un jet entre `[[ ]]`.

## Tables

tables-odds = { $n } { $n ->
        [one] ligne
       *[other] lignes
    }
tables-title = Tables
tables-count = { $n } tables
tables-empty = Il n’y en a pas encore. Essayez `/table enregistrer nom:météo lignes:1-3 soleil; 4-5 pluie; 6 orage`, ou donnez seulement un nom pour en coller une.
tables-line = **{ $name }** { $about }
tables-line-campaign = **{ $name }** (campagne) { $about }
tables-line-overridden = **{ $name }** (campagne ; la vôtre l’emporte) { $about }
tables-from-set = de { $set }
tables-saved = **{ $name }** est enregistrée : { $about }
tables-replaced = **{ $name }** est modifiée : { $about }
tables-saved-several = { $n } tables sont enregistrées. Pour `/table afficher` et `/table supprimer`, **{ $name }** les désigne toutes.
tables-use = Lancez-la sur n’importe quel serveur : `/lancer { $name }`
tables-use-campaign = Toute la campagne peut la lire et la lancer : `/lancer { $name }`
tables-behind-macro = ⚠ La macro **{ $name }** est lancée à sa place. Supprimez cette macro, ou enregistrez la table sous un autre nom.
tables-unknown-holes = Ni des dés ni une table, et laissé en texte tant qu’aucune table ne porte ce nom : { $holes }
tables-earlier-attached = { $n ->
        [one] La table remplacée est jointe.
       *[other] Les { $n } tables remplacées sont jointes.
    }
tables-file-attached = Le fichier contient toutes les lignes, et `/table enregistrer` le relit.
tables-deleted = { $n ->
        [one] **{ $name }** est supprimée.
       *[other] Les { $n } tables de **{ $name }** sont supprimées.
    } Les jets passés restent au journal.
tables-form-rows = Les résultats, un par ligne
tables-form-example =
    1-3 [[2d6]] pièces
    4-5 un anneau d’argent
    6 [[gemmes]]
tables-form-too-long = Cette table est trop longue pour ce formulaire. Votre texte remplacera toutes ses lignes.
tables-form-dice = Le dé, si les lignes ne l’indiquent pas
tables-not-saved = Rien n’a été enregistré. Voici ce que vous avez collé.
tables-unknown = Il n’y a pas de table **{ $name }** ici. `/table liste` montre celles qui existent.
tables-rows-and-file = Donnez soit `lignes`, soit un `fichier`, mais pas les deux.
tables-no-room = Vous, ou une campagne, pouvez avoir { $tables } tables, et { $megabytes } Mo de lignes en tout. Rien n’a été enregistré ; `/table supprimer` fait de la place.
tables-too-many-holes = Un fichier contient au plus { $most } jets différents entre `[[ ]]`.
tables-overlaps = Trop de lignes portent le numéro { $number }. Un numéro peut avoir { $rows } lignes, et { $chars } caractères en tout.
tables-column-from = de
tables-column-to = à
tables-column-text = texte
tables-column-chance = chance
tables-column-exact = exactement
tables-gone = Cette table n’est ni à vous ni à cette campagne, ou elle a trop changé. `/table liste` montre celles qui le sont.
tables-cycle = Une table ne peut pas ramener à elle-même : { $path }.
tables-too-deep = Les tables s’emboîtent sur { $most } niveaux, et celles-ci vont plus loin : { $path }.

## Paquets

deck-created = **{ $name }** est mélangé : un nouveau paquet de { $n } { $n ->
        [one] carte
       *[other] cartes
    }.
deck-copies = Une ligne donne une carte pour chacun de ses numéros.
deck-use = Tout le monde ici peut y puiser avec `/paquet tirer`.
deck-shuffled = **{ $name }** est mélangé. Toutes les cartes y sont revenues, { $n } en tout.
deck-deleted = Le paquet **{ $name }** est supprimé. Ses tirages restent au journal.
deck-again = Tirer encore
deck-seal = Sceau du paquet : { $seal }
deck-left = { $n } { $n ->
        [one] carte restante
       *[other] cartes restantes
    }
deck-left-of = Cartes restantes : { $n } sur { $size }
deck-face-down = Tirées face cachée, hors de votre vue : { $n }
deck-known = Face cachée, visibles pour vous ({ $n })
deck-face-up = Face visible ({ $n })
deck-unknown = Il n’y a pas de paquet **{ $name }** ici. `/paquet créer` en fait un.
deck-gone = Ce paquet a été supprimé, ou appartient à une autre campagne.
deck-exists = Il y a déjà un paquet **{ $name }** ici. `/paquet mélanger` y remet les cartes, et `/paquet supprimer` libère son nom.
deck-unknown-stock = **{ $name }** n’est pas une table d’ici. Un paquet se fait à partir d’une table, ou de `52`, `54` ou `tarot`.
deck-too-many = Une campagne a au plus { $most } paquets. `/paquet supprimer` fait de la place.
deck-too-large = Un paquet contient au plus { $most } cartes, et une ligne en donne une pour chacun de ses numéros.
deck-too-few = Dans **{ $name }**, il ne reste { $n ->
        [0] aucune carte
        [one] que { $n } carte
       *[other] que { $n } cartes
    } : rien n’a été tiré. `/paquet mélanger` les remet toutes.
deck-draw-count = Tirez de 1 à { $most } cartes à la fois.
fault-deck = une carte n’est pas celle que le sceau de son paquet met à la place tirée, ou a déjà été tirée

suit = Couleurs
    .spades = ♠️ { $rank } de pique
    .hearts = ♥️ { $rank } de cœur
    .diamonds = ♦️ { $rank } de carreau
    .clubs = ♣️ { $rank } de trèfle
    .wands = { $rank } de Bâton
    .cups = { $rank } de Coupe
    .swords = { $rank } d’Épée
    .pentacles = { $rank } de Denier
face = Faces
    .heads = Face
    .tails = Pile
    .ace = As
    .jack = Valet
    .page = Valet
    .knight = Cavalier
    .queen = Dame
    .king = Roi
    .red-joker = 🃏 Joker rouge
    .black-joker = 🃏 Joker noir
    .fool = Le Mat
    .magician = Le Bateleur
    .priestess = La Papesse
    .empress = L’Impératrice
    .emperor = L’Empereur
    .hierophant = Le Pape
    .lovers = L’Amoureux
    .chariot = Le Chariot
    .strength = La Force
    .hermit = L’Ermite
    .wheel = La Roue de Fortune
    .justice = La Justice
    .hanged = Le Pendu
    .death = La Mort
    .temperance = Tempérance
    .devil = Le Diable
    .tower = La Maison Dieu
    .star = L’Étoile
    .moon = La Lune
    .sun = Le Soleil
    .judgement = Le Jugement
    .world = Le Monde

## Commandes

command-table = table
    .about = Enregistrer des tables aléatoires, à lancer par leur nom
command-table-save = enregistrer
    .about = Enregistrer une table (lignes ou fichier) ; sinon, la coller ou la modifier dans un formulaire
    .name = Ce que vous taperez pour la lancer, par exemple butin
    .file = Texte, CSV, Markdown, ou JSON de Foundry ou de Datasworn
    .dice = Son dé, par exemple 2d6, si les lignes ne l’indiquent pas
command-table-list = liste
    .about = Lister vos tables et celles de la campagne
command-table-show = afficher
    .about = Voir les lignes d’une table et leurs chances, et l’obtenir en fichier
command-table-delete = supprimer
    .about = Supprimer une table, ou toutes celles d’un fichier
option-rows = lignes
    .about = Par exemple 1-3 soleil; 4-5 pluie; 6 orage de [[1d4]] heures
command-deck = paquet
    .about = Tirer des cartes, sans doublon jusqu’au prochain mélange
command-deck-create = créer
    .about = Créer un paquet mélangé pour cette campagne
    .name = Le nom à donner au paquet
command-deck-draw = tirer
    .about = Tirer des cartes, avec la chance exacte de chacune
    .name = Le paquet
command-deck-shuffle = mélanger
    .about = Remettre toutes les cartes, et mélanger
    .name = Le paquet
command-deck-show = afficher
    .about = Voir le nombre de cartes restantes, celles face visible, et les vôtres
    .name = Le paquet
command-deck-delete = supprimer
    .about = Supprimer un paquet
    .name = Le paquet
option-from = source
    .about = Une table, ou 52 (par défaut), 54 ou tarot
option-count = nombre
    .about = Combien de cartes ; 1 par défaut
