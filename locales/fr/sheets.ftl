## Ce qui a été lu dans une fiche de personnage

sheet-format =
    .foundry = Foundry VTT
    .pathbuilder = Pathbuilder
    .pdf = PDF
    .text = Texte
    .spreadsheet = Tableur
sheet-group =
    .attack = Attaques
    .skill = Compétences
    .save = Sauvegardes
    .check = Tests
    .other = Autres
sheet-notes = À vérifier

## Fichiers refusés

sheet-too-large = Le fichier dépasse { $most } Mo, le maximum pour une fiche.
sheet-too-intricate = Le fichier contient bien plus de données qu’une fiche de personnage, et n’a pas été lu.
sheet-too-many = Un personnage a au plus { $most } entrées, et il y a ici plus de lignes que cela.
sheet-empty = Il n’y a rien dedans.
sheet-foreign = Ce n’est pas une fiche de personnage que je sais lire. Utilisez un PDF de D&D Beyond, un export de Foundry ou de Pathbuilder, ou des lignes comme `discrétion = 1d20+5`.
sheet-link = Je ne vais pas chercher les fiches. Ouvrez le lien, ou l’export JSON de Pathbuilder, et envoyez le fichier ou le texte lui-même.
sheet-picture = C’est une image, et je ne sais pas y lire des nombres. Utilisez l’export PDF ou JSON de la fiche, ou des lignes comme `discrétion = 1d20+5`.
sheet-workbook = C’est un classeur, un document ou un ZIP. Enregistrez les noms et leurs valeurs en CSV, sur deux colonnes.
sheet-cut-json = Le JSON s’arrête avant sa fin. Exportez-le de nouveau, et envoyez-le en fichier s’il est trop long à coller.
sheet-broken-json = Le JSON est abîmé à la ligne { $line }, colonne { $column }. Exportez-le de nouveau.
sheet-other-json = Ce JSON n’est ni un acteur de Foundry ni un export de Pathbuilder. Dans Pathbuilder, utilisez **Export JSON** plutôt qu’une sauvegarde.
sheet-beyond-json = Le JSON de D&D Beyond ne contient pas les bonus finaux. Utilisez **Export to PDF** sur la page du personnage, et envoyez ce fichier.
sheet-failed-export = Pathbuilder n’a trouvé aucun personnage pour ce numéro. Utilisez de nouveau **Export JSON**.
sheet-missing = Dans cet export, { $part } est absent ou illisible, et les bonus ne peuvent pas être calculés. Exportez-le de nouveau.
sheet-foundry-pathfinder = Les acteurs Pathfinder de Foundry ne contiennent pas les bonus finaux. Utilisez **Export JSON** dans Pathbuilder.
sheet-foundry-other = Parmi les acteurs de Foundry, je ne lis que ceux de D&D 5e. Pour un autre jeu, utilisez des lignes comme `discrétion = 1d20+5`.
sheet-not-a-character = Cet acteur de Foundry n’est pas un personnage joueur. Pour un monstre, utilisez des lignes comme `morsure = attaque +4 2d4+2`.
sheet-broken-pdf = Le PDF est tronqué ou abîmé. Téléchargez-le ou enregistrez-le de nouveau.
sheet-encrypted-pdf = Le PDF est chiffré. Enregistrez une copie sans mot de passe.
sheet-flat-pdf = Le PDF n’a pas de champs de formulaire, comme lorsqu’il est imprimé ou numérisé. Envoyez le fichier tel qu’il a été téléchargé, ou enregistré avec ses champs.
sheet-other-pdf = Je ne connais pas les champs de ce PDF. Je lis l’export de D&D Beyond et la fiche officielle à remplir de 2014, en anglais.
sheet-blank-pdf = Les champs du PDF ne contiennent aucun nombre que je sais lire. Remplissez-le, et enregistrez-le avec vos modifications.

## Ce qui est laissé de côté dans une fiche lue

skipped-blank = Omis, faute de valeur dans le fichier : { $names }.
skipped-text = Omis, car je ne comprends pas { $text } : { $names }.
skipped-damage = Il manque à **{ $name }** les dégâts { $text }, que je ne comprends pas.
skipped-line = La ligne { $line } n’est pas un nom suivi d’une valeur : { $text }.
skipped-columns = La ligne { $line } a plusieurs valeurs pour **{ $name }**. Gardez-en une, ou mettez `nom` et `valeur` au-dessus de leurs colonnes.
skipped-name = **{ $name }** ne peut pas être un nom, car il serait lu comme une partie d’un jet.
skipped-renamed = **{ $from }** s’appelle **{ $to }**.
skipped-repeated = **{ $name }** figure deux fois, et sa seconde valeur { $text } est omise.
skipped-misread = **{ $name }** est omis. { $cause }
skipped-made-rolls = Lus comme un d20 plus le bonus : { $names }.
skipped-unsigned = Gardés comme simples nombres, qui ne lancent aucun dé : { $names }. Pour un d20 avec un bonus, écrivez `1d20+5`.
skipped-effect = **{ $name }** modifie { $text } d’une façon que je ne comprends pas, et ce n’est pas compté.
skipped-temporary = Non comptés, car ils sont temporaires : { $names }.
skipped-advantage = Ajoutez `avantage` à ces jets, qui en bénéficient : { $names }.
skipped-disadvantage = Ajoutez `désavantage` à ces jets, qui le subissent : { $names }.
skipped-no-level = Omis, car le personnage n’a pas de classe, donc pas de bonus de maîtrise : { $names }.
skipped-old-weapons = Omis, car un ancien export n’a pas leur bonus d’attaque : { $names }. Exportez de nouveau le personnage.
skipped-increased-dice = Vérifiez la taille du dé de dégâts, que Pathbuilder dit augmentée : { $names }.
skipped-check-penalty = Le fichier ne dit pas si **{ $name }** donne un malus aux tests, et aucun n’est compté.
skipped-improvisation = Untrained Improvisation est compté comme dans le remaster.
skipped-more =
    { $n ->
        [one] Une autre entrée ou note n’a pas trouvé de place.
       *[other] { $n } autres entrées ou notes n’ont pas trouvé de place.
    }
