## Modifier un jet après l’avoir vu.

button-change = Modifier
follow-reroll = Relance
follow-all = Tout relancer
follow-all-but-damage = Relancer sauf dégâts
follow-all-damage = Relancer les dégâts
follow-add-damage = Ajouter des dégâts
follow-damage = Dégâts
follow-damage-field = Les dégâts, et au besoin leur type
follow-damage-example = 2d8 radiant
follow-best = Meilleur choix
follow-best-is = Le meilleur choix pour réussir : { $dice }
follow-mean = moy. { $mean }
follow-mean-to-hit = moy. { $mean } pour toucher
follow-mean-damage = moy. { $mean } dégâts
follow-which = Quel jet voulez-vous modifier ?
follow-choose = { $name } : faites votre choix.
follow-dice =
    { $n ->
        [one] 1 dé
       *[other] { $n } dés
    }
follow-pick =
    { $most ->
        [one] Touchez le dé à relancer.
       *[other] Touchez jusqu’à { $most } dés à relancer.
    }
follow-key-chance = Un pourcentage est votre chance de réussir si vous appuyez.
follow-key-mean = « moy. » est votre total moyen si vous appuyez.
follow-key-adds-to-hit = Un + ou un − va au jet pour toucher, et en donne la moyenne.
follow-key-adds-to-test = Un + ou un − va au jet qui précède les dégâts, et donne les dégâts moyens.
follow-of-roll = du jet { $place }
follow-after = après #{ $n }
follow-see = La suite est le jet #{ $n }
follow-held =
    { $n ->
        [one] 1 dé gardé
       *[other] { $n } dés gardés
    }

follow-not-yours = Seul l’auteur de ce jet, ou un MJ, peut le modifier.
follow-already = Ce jet a déjà une suite, le #{ $n }. Repartez de celui-ci.
follow-too-late = Il est trop tard pour modifier ce jet : sa séance est terminée, ou plus de { $most } jets ont suivi.
follow-too-many-rolls = Seule une commande de { $most } jets au plus peut avoir une suite.
follow-which-roll = Désignez un de ses jets, de 1 à { $most }, comme dans `2: reroll 1`.
follow-too-many-dice = Seul un jet de { $most } dés au plus peut avoir une suite.
follow-too-many-steps = Un jet peut avoir { $most } suites d’affilée au plus.
follow-unreadable = Ce n’est pas une suite. Essayez `reroll 2 5`, `add 1d4`, `add +2`, ou celle d’un jeu, comme `push`.
follow-not-offered = Ce jet ne permet pas cette suite. Il permet { $keys }.
follow-pick-count = Choisissez de 1 à { $most } dés par leur rang, comme dans `reroll 2 5`.
follow-nothing-to-pick = Les règles disent quels dés cette suite relance, donc elle ne prend aucun rang.
follow-not-this-die = Cette suite ne peut pas relancer le dé { $place }.
follow-choose-one = Cette suite prend un de ces nombres : { $numbers }.
follow-not-damage = Ce ne sont pas des dégâts. Donnez des dés ou un nombre, sans seuil, comme dans `2d6+3 feu` ou `1d8[sacré]`.
follow-cannot-damage = Ces dégâts ne peuvent pas s’ajouter : le jet doit toucher ou réussir, et rester dans les limites.
follow-cannot-add = Cela ne peut pas s’ajouter à ce jet : l’ajout vaut zéro, une limite est dépassée, ou le jeu ne prend pas un tel bonus.

## The follow-ups of a game's file.

game-unoffered = Aucun cas ni aucun lancer d’essai d’un exemple ne propose { $keys }. Vérifiez ses `when`, `reroll` et `set`.
flaw-then = Le `then` de cette suite donne { $what }, qui n’est pas un jet unique tel que le journal l’écrit.
flaw-then-spelling = Le `then` de cette suite donne { $what }. Écrivez-le comme le journal : { $other }.
