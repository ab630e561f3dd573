## Sessions

session-number = Sitzung { $session }
whole-campaign = Alle Sitzungen
session-opened = Sitzung { $session } eröffnet, mit dem Siegel { $seal }
session-started = Sitzung { $session } hat begonnen
    .about = Das Siegel legt die Würfel dieser Sitzung fest, bevor jemand würfelt. Nach ihrem Ende können alle sie daran prüfen.
session-over = Sitzung { $session } ist vorbei, nach { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    }
    .about = `/exportieren` liefert den Nachweis.
session-ended = Sitzung { $session } endete nach { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    }.
session-hidden = { $n ->
        [0] Keine verdeckten Würfe.
       *[other] Verdeckte Würfe: { $numbers }
    }
session-unveiled = Sitzung { $session } ist aufgedeckt
    .about = Alle ihre Würfe sind jetzt öffentlich, in `/verlauf` und im Nachweis.
sessions-title = Sitzungen
state-open = offen
state-ended = beendet
state-timed-out = abgelaufen
hash-seal = Siegel: { $hash }
hash-head = Letztes Glied: { $hash }
hash-open = Offenes Geheimnis: { $hash }
hash-hidden = Verdecktes Geheimnis: { $hash }

## Campaigns

campaign-unnamed = Namenlose Kampagne
campaign-created = Diese Kampagne heißt jetzt **{ $name }**, und du bist ihre SL. Verdeckte Würfe gehen hier.
campaign-linked = Dieser Kanal gehört jetzt zu **{ $name }**. Ihre Kanäle teilen einen Verlauf: Wer einen nutzen kann, kann die Würfe aller lesen.
campaign-left = Frühere Würfe bleiben in **{ $name }**; die SL kann sie mit der Option `kampagne` von `/verlauf` lesen.
campaign-unlinked = Dieser Kanal hat **{ $name }** verlassen. Seine Würfe bleiben in jener Kampagne.
campaign-archived = **{ $name }** ist archiviert, und ihre Kanäle sind frei. Wer darin gewürfelt hat, kann sie mit der Option `kampagne` von `/verlauf` lesen. Ihre SL oder jemand mit „Server verwalten“ kann sie mit `/kampagne verknüpfen` zurückholen.
campaign-delete = **{ $name }** endgültig löschen, mit Sitzungen ({ $sessions }), Würfen ({ $rolls }), Makros, Spielen, Tabellen und Kartenstapeln? `/exportieren` sichert vorher eine Kopie.
campaign-deleted = **{ $name }** ist gelöscht, mit allen Würfen.
campaign-delete-restorable = **{ $name }** löschen, mit Sitzungen ({ $sessions }), Würfen ({ $rolls }), Makros, Spielen, Tabellen und Kartenstapeln? Auch andere haben darin gewürfelt und können sie daher { $days } Tage lang mit `/kampagne wiederherstellen` zurückholen.
campaign-deleted-restorable = **{ $name }** ist gelöscht. { $days } Tage lang können ihre SL, alle, die darin gewürfelt haben, und alle mit „Server verwalten“ sie mit `/kampagne wiederherstellen` zurückholen.
campaign-restored = **{ $name }** ist wiederhergestellt, mit allem, was sie enthielt.
campaign-channels-lost = Kanäle, die inzwischen zu einer anderen Kampagne gehören und dort bleiben: { $n }. `/kampagne verknüpfen` holt einen zurück.
campaign-gm-added = { $user } ist jetzt SL von **{ $name }** und kann die verdeckten Würfe sehen.
campaign-gm-removed = { $user } ist nicht mehr SL von **{ $name }**.
campaign-gms = { $n ->
        [0] Keine SL
       *[other] SL: { $gms }
    }
campaign-channels = { $n ->
        [0] Archiviert, ohne Kanal
       *[other] Kanäle: { $channels }
    }
campaign-size = Sitzungen: { $sessions } · Würfe: { $rolls }
campaign-session = Sitzung { $session } ist offen.
campaign-no-session = Keine Sitzung ist offen; der nächste Wurf öffnet eine.
campaign-id = Kampagnen-ID { $id }

## History and exports

history-title = Verlauf
history-search = „{ $words }“
history-session = Sitzung { $session }
history-empty = Kein Wurf passt.
history-hidden = 🔒 Verdeckt
history-undelivered = nicht zugestellt
erased-player = gelöschter Spieler
export-csv = Die Würfe, mit einer Zeile je Summe.
export-proof = Der Nachweis zu Sitzung { $session }. Prüfe ihn mit `pipseal verify { $file }` gegen das Siegel und das letzte Glied aus dem Kanal.
bundle-zipped = { $n ->
        [1] Die Datei ist gezippt, damit sie in Discords Grenze passt.
       *[other] Die Datei ist gezippt und in { $n } Teile zerlegt, damit sie in Discords Grenze passt. Öffne den ersten mit 7-Zip oder füge sie zusammen: `cat { $name }.0* > { $name }`
    }
bundle-part = Teil { $part } von { $parts }

## Macros

macros-title = Makros
macros-empty = Es gibt noch keine. Versuch `/makro speichern name:Schwert würfel:1W20+7 # Treffer; 2W6+4 # Schaden`.
macro-saved = **{ $name }** ist als { $dice } gespeichert.
macro-replaced = **{ $name }** ist jetzt { $dice }.
macro-use = Würfle es auf jedem Server mit `/würfeln { $name }`.
macro-use-campaign = Alle in dieser Kampagne können es mit `/würfeln { $name }` würfeln.
macro-use-number = Nutze es, wo eine Zahl steht: `/würfeln 1W20+{ $name }`.
macro-use-rider = Nenne es nach einem anderen Wurf, um es dort zu addieren, wie in `/würfeln Angriff +5 1W8 { $name }`.
macro-attack-offer = Als Angriff würde ein Makro bei einer natürlichen 20 seine Würfel verdoppeln und bei einem Fehlschlag nichts anrichten.
macro-made-attack = **{ $name }** ist jetzt { $dice }. Ergänze beim Würfeln `RK 15`, um zu sehen, ob es trifft. Vorher war es { $before }.
button-make-attack = { $name } zum Angriff machen
macro-deleted = **{ $name }** ist gelöscht; es war { $dice }.
macro-line = **{ $name }** { $dice }
macro-line-campaign = **{ $name }** (Kampagne) { $dice }
macro-line-overridden = **{ $name }** (Kampagne; deines geht vor) { $dice }

## Settings

settings-own = Deine Würfe haben überall den Stil **{ $style }**.
settings-inherited = Deine Würfe haben hier den Stil **{ $style }**, wie die der Kampagne.
settings-default = Deine Würfe haben hier den Stil **{ $style }**, den Standard.
settings-campaign = Die Würfe dieser Kampagne haben den Stil **{ $style }**, sofern niemand einen eigenen wählt.
settings-styles = `Bild` zeichnet die Würfel, `Text` ist dieselbe Nachricht ohne sie, und `kompakt` ist eine Zeile.

## Privacy

privacy-export = Alles, was der Bot über dich speichert. Blinde Würfe bleiben verdeckt, bis sie aufgedeckt werden.
privacy-erase = Deine ID, deinen Namen, deine Beschriftungen, Makros, Charaktere, Tabellen samt ihren Stapeln und privaten Würfe auf allen Servern endgültig löschen? Du bist danach keine SL mehr. Deine protokollierten Würfel bleiben ohne Besitzer, damit die Nachweise aller gültig bleiben. Auch Nachrichten, die schon in Discord stehen, bleiben.
privacy-erased = Deine Daten sind gelöscht.
privacy-erasing = Das Löschen hat begonnen, ist aber nicht fertig: Es gibt viel zu entfernen, oder ein Export liest noch eine ältere Kopie. Es endet von selbst, auch nach einem Neustart, und erfasst auch alles, was du bis dahin hinzufügst.
privacy-traces = Die Datenbank dieses Bots ist zu groß, um sie im Betrieb neu zu schreiben. Verstreute Kopien deiner ID, deines Namens oder deiner Beschriftungen können in ungenutzten Teilen der Datei bleiben, bis der Betreiber sie neu schreibt. Kein Befehl kann sie lesen.
