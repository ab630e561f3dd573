## Sessions

session-number = Séance { $session }
whole-campaign = Toutes les séances
session-opened = Séance { $session } ouverte, sous le sceau { $seal }
session-started = La séance { $session } commence
    .about = Le sceau fixe les dés de cette séance avant tout jet. À la fin, chacun pourra les vérifier.
session-over = Fin de la séance { $session }, après { $n } { $n ->
        [one] jet
       *[other] jets
    }
    .about = `/exporter` en donne la preuve.
session-ended = La séance { $session } s’est terminée après { $n } { $n ->
        [one] jet
       *[other] jets
    }.
session-hidden = { $n ->
        [0] Aucun jet caché.
       *[other] Jets cachés : { $numbers }
    }
session-unveiled = La séance { $session } est dévoilée
    .about = Tous ses jets sont désormais publics, dans `/historique` comme dans sa preuve.
sessions-title = Séances
state-open = ouverte
state-ended = terminée
state-timed-out = expirée
hash-seal = Sceau : { $hash }
hash-head = Dernier maillon : { $hash }
hash-open = Secret des jets publics : { $hash }
hash-hidden = Secret des jets cachés : { $hash }

## Campaigns

campaign-unnamed = Campagne sans nom
campaign-created = Cette campagne s’appelle désormais **{ $name }**, et vous en êtes le MJ. Les jets cachés y fonctionnent.
campaign-linked = Ce salon fait désormais partie de **{ $name }**. Ses salons partagent un même historique : qui accède à l’un peut lire les jets de tous.
campaign-left = Les jets antérieurs restent dans **{ $name }**, que son MJ peut lire avec l’option `campagne` de `/historique`.
campaign-unlinked = Ce salon a quitté **{ $name }**. Ses jets restent dans cette campagne.
campaign-archived = **{ $name }** est archivée et ses salons sont libres. Quiconque y a lancé des dés peut la lire avec l’option `campagne` de `/historique`. Son MJ, ou quiconque peut gérer le serveur, peut la reprendre avec `/campagne lier`.
campaign-delete = Supprimer définitivement **{ $name }**, avec ses séances ({ $sessions }), ses jets ({ $rolls }), ses macros, ses jeux, ses tables et ses paquets ? Utilisez d’abord `/exporter` pour en garder une copie.
campaign-deleted = **{ $name }** est supprimée, avec tous ses jets.
campaign-delete-restorable = Supprimer **{ $name }**, avec ses séances ({ $sessions }), ses jets ({ $rolls }), ses macros, ses jeux, ses tables et ses paquets ? D’autres personnes y ont lancé des dés : pendant { $days } jours, elles pourront la rétablir avec `/campagne restaurer`.
campaign-deleted-restorable = **{ $name }** est supprimée. Pendant { $days } jours, son MJ, quiconque y a lancé des dés ou quiconque peut gérer le serveur peut la rétablir avec `/campagne restaurer`.
campaign-restored = **{ $name }** est restaurée, avec tout son contenu.
campaign-channels-lost = Salons qui ont rejoint une autre campagne entre-temps, et y restent : { $n }. `/campagne lier` en ramène un.
campaign-gm-added = { $user } est désormais MJ de **{ $name }** et peut voir ses jets cachés.
campaign-gm-removed = { $user } n’est plus MJ de **{ $name }**.
campaign-gms = { $n ->
        [0] Pas de MJ
       *[other] MJ : { $gms }
    }
campaign-channels = { $n ->
        [0] Archivée, sans salon
       *[other] Salons : { $channels }
    }
campaign-size = Séances : { $sessions } · jets : { $rolls }
campaign-session = La séance { $session } est ouverte.
campaign-no-session = Aucune séance n’est ouverte ; le prochain jet en ouvrira une.
campaign-id = Identifiant de campagne { $id }

## History and exports

history-title = Historique
history-search = « { $words } »
history-session = séance { $session }
history-empty = Aucun jet ne correspond.
history-hidden = 🔒 Caché
history-undelivered = non envoyé
erased-player = joueur effacé
export-csv = Les jets, avec une ligne par total.
export-proof = La preuve de la séance { $session }. Vérifiez-la avec `pipseal verify { $file }`, en la comparant au sceau et au dernier maillon publiés dans le salon.
bundle-zipped = { $n ->
        [1] Le fichier est compressé pour respecter la limite de Discord.
       *[other] Le fichier est compressé et découpé en { $n } parties pour respecter la limite de Discord. Ouvrez la première avec 7-Zip, ou réunissez-les : `cat { $name }.0* > { $name }`
    }
bundle-part = Partie { $part } sur { $parts }

## Macros

macros-title = Macros
macros-empty = Il n’y en a pas encore. Essayez `/macro enregistrer nom:épée dés:1d20+7 # attaque; 2d6+4 # dégâts`.
macro-saved = **{ $name }** est enregistrée : { $dice }.
macro-replaced = **{ $name }** est modifiée : { $dice }.
macro-use = Lancez-la avec `/lancer { $name }`, sur n’importe quel serveur.
macro-use-campaign = Toute la campagne peut la lancer avec `/lancer { $name }`.
macro-use-number = Utilisez-la à la place d’un nombre : `/lancer 1d20+{ $name }`.
macro-use-rider = Nommez-la après un autre jet pour l’y ajouter, comme `/lancer attaque +5 1d8 { $name }`.
macro-attack-offer = Devenue une attaque, une macro double ses dés sur un 20 naturel, et n’inflige rien si elle rate.
macro-made-attack = **{ $name }** devient { $dice }. Ajoutez `ca 15` en la lançant, pour savoir si elle touche. C’était { $before }.
button-make-attack = Faire de { $name } une attaque
macro-deleted = **{ $name }** est supprimée ; c’était { $dice }.
macro-line = **{ $name }** { $dice }
macro-line-campaign = **{ $name }** (campagne) { $dice }
macro-line-overridden = **{ $name }** (campagne ; la vôtre l’emporte) { $dice }

## Settings

settings-own = Vos jets ont le style **{ $style }**, où que vous jouiez.
settings-inherited = Ici, vos jets ont le style **{ $style }**, comme ceux de la campagne.
settings-default = Ici, vos jets ont le style **{ $style }**, celui par défaut.
settings-campaign = Les jets de cette campagne ont le style **{ $style }**, sauf pour qui a choisi le sien.
settings-styles = `image` dessine les dés, `texte` est la même carte sans dessin, et `compact` tient en une ligne.

## Privacy

privacy-export = Tout ce que le bot conserve à votre sujet. Les jets à l’aveugle restent cachés jusqu’à leur révélation.
privacy-erase = Effacer définitivement votre identifiant, votre nom, vos libellés, vos macros, vos personnages, vos tables, les paquets qui en viennent et vos jets privés, sur tous les serveurs ? Vous ne serez plus MJ. Vos dés consignés restent, sans auteur, pour que les preuves de tous tiennent encore. Les messages déjà sur Discord restent aussi.
privacy-erased = Vos données sont effacées.
privacy-erasing = L’effacement a commencé mais n’est pas terminé : il y a beaucoup à retirer, ou un export lit encore une ancienne copie. Il se termine tout seul, même après un redémarrage, et emporte aussi ce que vous ajouterez d’ici là.
privacy-traces = La base de ce bot est trop grande pour être réécrite pendant qu’il tourne. Des copies éparses de votre identifiant, de votre nom ou de vos libellés peuvent rester dans des parties inutilisées du fichier jusqu’à ce que son hébergeur le réécrive. Aucune commande ne peut les lire.
