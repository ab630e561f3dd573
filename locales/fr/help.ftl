## A test rolls every `/roll` example here.

help-footer = Autres sujets : notation, attaques, probabilités, jeux, jets cachés, macros, personnages, tables aléatoires, tests et combats, équité, confidentialité
help-basics =
    Chaque jet montre ses dés et sa probabilité exacte, puis entre au journal.

    `/lancer 1d20+5`
    `/lancer 1d20+5 avantage` · ou `désavantage`
    `/lancer 1d20+5 discrétion dd 15` · un libellé et un seuil
    `/lancer 4d6dl1` · sans le plus faible
    `/lancer 6#4d6kh3` · six jets
    `/lancer 1d20+7 # attaque; 2d6+4 # dégâts`
    `/lancer p 1d20` · visible de vous seul

    Les dés creux ou barrés ne comptent pas. ✨ et 💀 marquent la meilleure et la pire face d’un d20, 💥 une explosion, ↻ une relance, ✓ une réussite. Modifier… relance des dés ou ajoute à un jet, chances à l’appui. `/réglages` allège les cartes.
    .title = Lancer les dés
help-notation =
    `/lancer 4d6kh3` · garder les meilleurs ; `kl` les pires, `km` le milieu
    `/lancer 4d6dl1` · écarter le pire ; `dh` le meilleur
    `/lancer 2d6r2` · relancer une fois 2 ou moins ; `rr` autant de fois qu’il le faut
    `/lancer 3d6!` · exploser ; `!!` en un seul dé, `!p` moins un, `xo` une fois
    `/lancer 8d6min2` · un plancher ; `max` un plafond
    `/lancer 6d10t7f1` · compter les 7 et plus, moins les 1
    `/lancer 6d10t7ds10` · les 10 comptent double
    `/lancer 1d100<=45` · 45 ou moins
    `/lancer 4dF+2` · dés Fate ; aussi `d%`, `d00`, `dd66`
    `/lancer (1d4)d6` · un nombre de dés tiré
    `/lancer max(1, 1d4-2)` · aussi `min`, `abs`, `ceil`, `round`
    `/lancer 8d6s/2` · triés ; la division arrondit à l’inférieur
    `/lancer sets(5d6)` · le plus de dés identiques ; `run` la plus longue suite
    `/lancer (2d6+2d8)kh2` · garder parmi des dés mêlés
    `/lancer 3d6 entre 8 et 13` · un intervalle
    `/lancer 2d6[feu]+3` · une note
    .title = Notation
help-attacks =
    `/lancer attaque +7 2d6+4 tranchants ca 15` · toucher, puis dégâts ; un 20 est critique
    `/lancer attaque +7 1d8+4 avantage crit 19` · aussi `eadv`, `chanceux`, `oncrit 1d8`
    `/lancer 2#attaque +7 2d6+4 ca 15` · deux attaques, et leur somme
    `/lancer sauvegarde +2 dd 15 8d6 feu cibles 3` · demi-dégâts si elle réussit, ou `rien`
    `/lancer 1d20+5 contre 1d20+2` · un jet opposé
    `/stats attaque +7 2d6+4 pv 22` · les dégâts selon la CA ; ajoutez `contre` pour comparer

    Enregistrez `+1d4` dans une macro nommée bénédiction, et ce mot l’ajoute à tout jet. `dégâts +3d6` fonctionne de même.
    .title = Attaques et sauvegardes
help-odds =
    Les probabilités sont dénombrées exactement, jamais échantillonnées. `≈` signale les rares valeurs approchées, dont seuls les chiffres sûrs sont affichés.

    `/stats 4d6kh3` · toute la distribution ; ajoutez `contre` pour comparer deux jets
    `/stats 1d20+5 dd 15` · les chances de réussite
    `/simuler 2d6` · avec `fois` : l’observé face à l’attendu, et un CSV

    Donnez une `graine` à `/lancer` ou à `/simuler` pour retrouver les mêmes dés.
    .title = Probabilités
help-games = Commencez un jet par le nom court d’un jeu, comme dans `/lancer coc 60`. `/aide jeu:` en explique un, et `/jeu ajouter` accepte les vôtres.
    .title = Jeux
help-hidden =
    Choisissez une `visibilité` dans `/lancer` :

    `privé` · visible de vous seul, hors du journal de la séance ; ou tapez `/lancer p 1d20`
    `mj` · visible de vous et du MJ, avec Voir
    `aveugle` · visible du MJ seul

    Ces deux derniers demandent un MJ : la personne qui utilise `/campagne créer`. Son bouton Révéler rend un jet public, et `/séance dévoiler` tous ceux d’une séance terminée.
    .title = Jets cachés
help-macros =
    `/macro enregistrer nom:épée dés:1d20+7 # attaque; 2d6+4 # dégâts`

    `/lancer épée`
    `/lancer épée avantage` · modifie son premier d20
    `/lancer épée+1d4` · s’ajoute à son premier jet

    Vos macros vous suivent sur tous les serveurs. Un MJ peut en enregistrer une pour toute la campagne avec `portée` ; la vôtre l’emporte.
    .title = Macros
help-characters =
    `/personnage importer` · un PDF de D&D Beyond, un export de Foundry ou de Pathbuilder, ou des lignes comme `discrétion = 1d20+6`
    `/personnage afficher` · votre fiche, dont les menus lancent les dés
    `/personnage définir` et `éditer` · vos propres nombres, jets et ajouts
    `/personnage liste` · passer à un autre, ou à un monstre

    Ses noms se tapent aussi, comme `rapière avantage ca 15`. Importez de nouveau pour changer de niveau : ce que vous avez saisi reste.

    `/clavier` · des boutons pour les dés usuels, ou pour des `jets` comme `discrétion; 8d6 # boule de feu`
    .title = Personnages et claviers
help-tables =
    `/lancer pièce`
    `/lancer choisir taverne, quais, temple`
    `/lancer 3d{"{"}épée, bouclier, crâne{"}"}` · des mots ou des émojis pour faces
    `/lancer Je frappe [[1d20+5]] pour [[1d8+3]]`

    Appuyez longuement sur un message, puis Applications, puis **Lancer ces dés**, pour en lancer les dés.

    `/table enregistrer nom:butin` ouvre un formulaire où coller une table, ou prend un `fichier`. Lancez ensuite `butin`, `3#butin` ou `butin+10`. Une ligne peut contenir `[[2d6]]` ou `[[une autre table]]`.

    `/paquet créer nom:cartes` crée un jeu de cartes, un tarot, ou un paquet tiré d’une table. `/paquet tirer` ne donne aucune carte deux fois avant `/paquet mélanger`.
    .title = Tables, paquets et phrases
help-table =
    `/test perception` · chacun lance son propre jet, une fois. Ajoutez un `dd`, une `visibilité`, ou des `dégâts` qu’une réussite divise par deux.

    `/initiative commencer` · chacun appuie sur Rejoindre, et le MJ ajoute ainsi ses monstres
    `/initiative rejoindre +2` · ou par commande, avec `nom`, `pv` et `ca`
    `/initiative pv` · `-7`, `+2d4+2` ou `=30`
    `/initiative état` · pour quelques `rounds`

    À votre tour, touchez un adversaire, une attaque, puis Infliger. Ou tapez `rapière contre Ogre`. Le MJ, ou le joueur dont c’est le tour, appuie sur Tour suivant. `/initiative effacer` met fin au combat.
    .title = Tests et combats
help-fairness =
    À l’ouverture d’une séance, le bot publie un sceau qui en fixe les dés. À la fin, il publie le secret de ce sceau, et chacun peut recalculer tous les dés.

    `/audit` · le journal a-t-il été modifié, y a-t-il un signe de biais ?
    `/historique` · tous les jets de la campagne
    `/chance` · qui a eu de la chance
    `/exporter` · un rapport qui vérifie ses dés, un tableur ou une preuve
    `/séance commencer` et `/séance terminer` · facultatifs ; un premier jet ouvre une séance
    `/campagne lier` · un seul historique pour plusieurs salons
    `/campagne restaurer` · rétablir une campagne supprimée

    Toute falsification devient ainsi visible. Cela ne prouve pas qu’un hébergeur n’a jamais ignoré une requête.
    .title = Équité et historique
help-privacy =
    Avec chaque jet, le bot conserve votre identifiant, votre pseudo, votre saisie, le salon et l’heure. Il conserve aussi vos macros, vos personnages et vos tables. Il ne peut pas lire les messages, sauf celui dont vous lui faites lancer les dés.

    `/confidentialité exporter` · tout télécharger
    `/confidentialité effacer` · tout effacer ; vos dés restent au journal, sans auteur
    .title = Confidentialité
