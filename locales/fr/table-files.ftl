### Lecture des tables aléatoires, dans un fichier ou un texte collé.

## Refus

tablefile-empty = Il n’y a rien à lire. Donnez une entrée par ligne, comme `1-3 une gemme`.
tablefile-too-large = Le fichier dépasse { $n } Mio, le maximum qui peut être lu.
tablefile-too-dense = Ce fichier a trop de lignes, de cellules ou de valeurs. Divisez-le en fichiers plus petits.
tablefile-too-many-tables = Un fichier peut contenir au plus { $n } tables.
tablefile-too-many-rows = Une table peut avoir au plus { $n } entrées.
tablefile-too-many-columns = Il y a trop de colonnes. Un fichier peut en avoir { $n }, et 8 colonnes de plages côte à côte.
tablefile-row-too-long = Une entrée peut avoir au plus { $n } caractères. Celle-ci en a davantage : « { $row } »
tablefile-office = C’est un classeur, un document ou une archive. Enregistrez la table en CSV ou en texte brut, ou collez ses entrées.
tablefile-pdf = Une table ne peut pas être lue dans un PDF. Copiez ses entrées, puis collez-les.
tablefile-picture = C’est une image. Donnez la table en texte, CSV, Markdown ou JSON.
tablefile-binary = Ce fichier n’est pas du texte. Donnez la table en texte, CSV, Markdown ou JSON.
tablefile-other-json = Ce JSON ne contient ni table de Foundry ni oracles de Datasworn.
tablefile-settings = Cela ressemble à du YAML ou du TOML. Donnez la table en texte, CSV, Markdown ou JSON.
tablefile-cut = Le texte s’arrête avant la fermeture d’un crochet, d’un guillemet ou d’une table HTML. Il est peut-être tronqué.
tablefile-broken-json = Le JSON est invalide à la ligne { $line }, colonne { $column }.
tablefile-no-table = Aucune table ni liste n’a été trouvée. Donnez une entrée par ligne, comme `1-3 une gemme`.
tablefile-no-rows = La table n’a aucune entrée avec du texte.
tablefile-no-die = Elle n’indique aucun dé et n’a pas de plages.
tablefile-bad-dice = { $dice } n’est pas un jet qu’une table peut utiliser. Essayez `1d100`, `2d6` ou `dd66`.
tablefile-which-die = Les entrées vont de { $from } à { $to }, et aucun dé n’est indiqué. Est-ce { $dice } ? Mettez le dé avant la première entrée, ou dans l’en-tête. Si ces nombres sont des quantités, numérotez les entrées : `1. 2 loups`.
tablefile-wrong-die = { $dice } ne peut donner aucune des entrées, qui vont de { $from } à { $to }.
tablefile-date = « { $date } » ressemble à une plage qu’un tableur a changée en date, mais la rétablir laisse un trou ou un chevauchement. Mettez cette colonne au format texte, et saisissez de nouveau ses plages.
tablefile-bad-weight = Le poids de « { $row } » n’est pas un nombre entier. Si cette colonne ne donne pas des chances, changez son en-tête.

## Remarques

tablefile-gaps = Aucune entrée pour { $numbers }.
tablefile-overlaps = Plusieurs entrées pour { $numbers }. Un tel jet les donne toutes.
tablefile-out-of-reach = Le dé seul ne peut pas donner { $numbers }.
tablefile-reversed = Écrit à l’envers, et lu comme { $numbers }.
tablefile-empty-rows = Écarté faute de texte : { $numbers }.
tablefile-unchecked = Ces dés ont trop de totaux pour y chercher les trous et les chevauchements.
tablefile-die-assumed = Le dé est { $dice }, d’après les numéros des entrées.
tablefile-dates-repaired = Un tableur a changé des plages en dates. Rétabli : { $dates }.
tablefile-lines-left-out =
    { $n ->
        [one] Ligne écartée, car ce n’est pas une entrée numérotée : « { $first } »
       *[other] { $n } lignes écartées, car ce ne sont pas des entrées numérotées. La première est « { $first } »
    }
tablefile-lines-joined =
    { $n ->
        [one] Ligne ajoutée à l’entrée précédente : « { $first } »
       *[other] { $n } lignes ajoutées aux entrées qui les précèdent. La première est « { $first } »
    }
tablefile-amounts = Le nombre de « { $first } » fait partie du texte. Pour des plages, écrivez `1-3: une gemme` à chaque entrée.
tablefile-weights = La colonne « { $column } » donne les chances : un 3 sort trois fois plus souvent qu’un 1.
tablefile-rolls-as-text =
    { $n ->
        [one] Ce jet est illisible, et reste du texte : « { $first } »
       *[other] { $n } jets sont illisibles, et restent du texte. Le premier est « { $first } »
    }
tablefile-title-taken = « { $title } » est lu comme un titre, et non comme une entrée.
tablefile-one-column = Chaque ligne est une seule entrée, avec son signe { $separator }. Pour une table par colonne, enregistrez le fichier en CSV.
tablefile-one-row = Il n’y a qu’une entrée. Séparez les entrées par `;` ou par des sauts de ligne.
tablefile-deck = Foundry tire dans cette table sans remise. Pour faire de même ici, faites-en un paquet.
tablefile-tables-left-out = Non lu : { $tables }
tablefile-left-out = **{ $name }**. { $cause }
tablefile-more = et { $n } de plus

## pipseal inspect

tablefile-unnamed = Table { $n }
tablefile-rows =
    { $n ->
        [one] { $n } entrée
       *[other] { $n } entrées
    }
