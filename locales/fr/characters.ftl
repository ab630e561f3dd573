## Characters

characters-title = Vos personnages
characters-empty = Vous n’en avez pas encore. `/personnage importer` lit une fiche, et `/personnage créer` en ouvre une vierge.
characters-in-use = **{ $name }** (joué ici)
characters-switch = Jouer…
characters-nobody = Personne : lancer sous mon nom
character-in-use = Ici, vous jouez **{ $name }**.
character-put-away = Ici, vous lancez sous votre propre nom.
character-exported = Voici **{ $name }**, tel que `/personnage importer` le lit.
character-deleted = La fiche de **{ $name }** est supprimée. Importez ce fichier pour la retrouver.
character-kind =
    .attack = Attaques
    .skill = Compétences
    .save = Sauvegardes
    .check = Tests
    .roll = Jets
    .rider = Ajouts
    .number = Nombres
character-added = Ajout de **{ $name }** { $value }
character-changed = **{ $name }** { $before } → { $value }
character-removed = Retrait de **{ $name }**, qui valait { $value }
character-undo = Pour annuler, importez le fichier joint.
character-unchanged = Aucune entrée n’a changé.
character-overruled = Ce que vous avez saisi à la main reste. Le fichier donne : { $entries }.
character-shadows = Tant que vous jouez ce personnage, ses entrées l’emportent sur ces macros : { $names }.
character-form-lines = Un nom = valeur par ligne
character-form-paste = La fiche, en lignes ou en JSON
character-form-name = Son nom, si la fiche n’en a pas
character-form-import = Coller un personnage
character-form-example =
    discrétion = 1d20+6
    rapière = attaque +4 1d8+2
    bénédiction = +1d4
    pv = 27
column-character = personnage
form-continued = Suite

character-none-in-use = Vous ne jouez aucun personnage ici. `/personnage importer` lit une fiche, `/personnage créer` en ouvre une vierge, et `/personnage jouer` choisit l’un des vôtres.
character-unknown = Aucun de vos personnages ne s’appelle **{ $name }**.
character-name-taken = Un de vos personnages s’appelle déjà **{ $name }**.
character-no-entry = Vous n’avez rien qui s’appelle **{ $name }**. Importez une fiche avec `/personnage importer`, ou ajoutez cette entrée avec `/personnage définir` ou `/macro enregistrer`.
character-too-many = Vous pouvez avoir au plus { $most } personnages. Supprimez-en un d’abord.
character-too-large = Un personnage a au plus { $entries } entrées, de { $bytes } octets en tout. Rien n’a été modifié.
character-too-long-for-a-form = Ce personnage est trop long pour un formulaire. Utilisez `/personnage définir`, ou exportez-le, modifiez le fichier et importez-le.
character-unread = { $cause } Rien n’a été modifié.

## Sheets and pads

sheet-how = Cette fiche n’est visible que de vous. Vos jets sont publics.
sheet-no-rolls = Cette fiche n’a pas encore de jet. Appuyez sur Éditer, ou utilisez `/personnage importer`.
sheet-of-combatant = Ce combattant n’a pas de fiche. Les jets enregistrés avec `/macro enregistrer` sont proposés ici.
sheet-menu-attacks = Attaques et autres jets
sheet-menu-skills = Compétences
sheet-menu-saves = Sauvegardes et tests
panel-next-roll = Pour votre prochain jet : { $with }.
pad-how = Chaque bouton lance les dés pour la personne qui appuie.
pad-too-many = Un clavier compte de 1 à { $most } jets, séparés par `;`.
pad-is-public = Les jets d’un clavier sont publics : aucun ne peut commencer par `p`.
attacks-on = Attaquer { $foe }
attacks-none = Vous n’avez aucune attaque enregistrée. Tapez-en une, comme `/lancer attaque +5 1d8+3 contre { $name }`, ou ajoutez-la avec `/personnage définir`.
attacks-of-combatant = Ce combattant n’a pas de fiche. Tapez une attaque, comme `/lancer attaque +5 1d8+3 contre { $name }`, ou enregistrez-en une avec `/macro enregistrer` pour la retrouver ici.
button-advantage = Avantage
button-disadvantage = Désavantage
pad-no-riders = Vous n’avez pas d’ajout. Enregistrez `+1d4` dans une macro, et elle aura son bouton ici.
button-riders = Ajouts…
button-sheet = Fiche
button-pad = Clavier
button-last-pad = Dernier clavier
button-more = Suite…
button-edit = Éditer

## Checks

check-title = Tout le monde lance !
check-call = { $reading }, une fois chacun.
check-call-skill = { $reading }, une fois chacun, avec votre propre jet de **{ $skill }**.
check-gm = Seuls vous et le MJ voyez votre jet.
check-blind = Seul le MJ voit les jets.
check-damage = **{ $n } { $n ->
        [one] dégât
       *[other] dégâts
    }**, moitié en cas de réussite
check-damage-hidden = 🔒 Les dégâts sont cachés
check-takes = subit { $n }
check-form = Votre jet
    .skill = Votre bonus ou jet de { $skill }
    .own = Un bonus ou un jet, à la place du vôtre
    .usual = +3, une compétence de 55, ou 1d20+1d4+3
    .with = À ajouter
    .example = avantage, bénédiction, +1d4
check-needs-target = Une réussite divise les dégâts par deux : le test a donc besoin d’un seuil. Donnez-lui un `dd`.
check-unfit-answer = Cela ne convient pas à un test de { $call }. Donnez votre propre jet de ce genre, ou la valeur de votre compétence si le jeu en a une.
button-with = Avec…
button-apply-check = Infliger les dégâts

## Fights

initiative-title = { $round ->
        [0] Initiative
       *[other] Initiative · round { $round }
    }
initiative-call = Lancez l’initiative !
initiative-empty = L’ordre d’initiative est vide. Appuyez sur Rejoindre.
initiative-ties = À égalité : le meilleur bonus, puis le premier arrivé
initiative-cleared = Le combat est terminé. Ses jets restent dans l’historique.
combat-turn = C’est à **{ $name }**, round { $round }
combat-under-way = Un combat est en cours. `/initiative effacer` y met fin.
combat-left = **{ $name }** a quitté le combat.
combat-more-news = Tout ne tient pas ici. `/historique` a tous les jets.
combat-armour = CA { $ac }
hit-points = { $hp }/{ $full } PV
health =
    .unhurt = indemne
    .hurt = blessures légères
    .bloodied = en sang
    .near-death = à l’agonie
    .down = hors de combat
health-damaged = **{ $name }** subit { $n }
health-corrected = **{ $name }** subit plutôt { $n }
health-healed = **{ $name }** récupère { $n }
health-menu = Blesser, soigner, donner un état…
attack-menu = ⚔️ Attaquer…
condition-for = { $text } ({ $n } { $n ->
        [one] tour
       *[other] tours
    })
condition-given = **{ $name }** : { $text }{ $n ->
        [0] {""}
        [one] , jusqu’à la fin de son prochain tour
       *[other] , pendant { $n } de ses tours
    }
condition-ended = **{ $name }** : fin de l’état { $text }
join-form = Rejoindre le combat
    .bonus = Initiative : un bonus, ou un jet
    .name = Nom
    .hp = Points de vie
    .ac = Classe d’armure
    .count = Combien
health-form-change = Points de vie
    .example = -7, +2d4+2 ou =30
health-form-condition = État
    .example = empoisonné
health-form-rounds = Durée en rounds
    .example = Vide : jusqu’à son retrait. 0 le retire
button-join = Rejoindre
button-back = Retour
button-health = PV
button-end-fight = Terminer le combat
button-apply = Infliger { $n } { $n ->
        [one] dégât
       *[other] dégâts
    }

combat-empty = L’ordre d’initiative est vide. Commencez par `/initiative commencer`.
combat-full = L’ordre d’initiative compte au plus { $most } participants.
combat-already-in = **{ $name }** figure déjà dans l’ordre d’initiative. Donnez un autre `nom`, ou utilisez `/initiative retirer`.
combat-not-in = **{ $name }** ne figure pas dans l’ordre d’initiative.
combat-gone = Ce participant a quitté le combat.
combat-needs-initiative = Donnez un bonus comme `+2`, ou un jet : il n’y a pas d’entrée `initiative` à utiliser.
combat-not-your-turn = Seul le MJ, ou le joueur dont c’est le tour, peut passer au suivant.
combat-turn-is-over = Ce tour est passé. Utilisez la dernière carte, ou `/initiative afficher`.
combat-not-started = Aucun tour n’a encore été joué.
combat-not-yours = Cela revient à qui joue **{ $name }**, ou au MJ.
combat-bad-number = { $text } n’est pas un nombre entier de { $least } à { $most }.
combat-bad-change = Commencez par un signe : `-7` blesse, `+2d4+2` soigne, et `=30` fixe les points de vie.
combat-no-hit-points = **{ $name }** n’a pas encore de points de vie. Fixez-les, par exemple avec `=30`.
combat-too-many-conditions = Un participant a au plus { $most } états. Retirez-en un en lui donnant 0 round.
combat-no-such-condition = Ce participant n’a pas l’état **{ $name }**.
combat-already-applied = Ces dégâts ont déjà été infligés.
combat-nobody-to-damage = Aucune cible de ces dégâts n’a de points de vie dans ce combat.
