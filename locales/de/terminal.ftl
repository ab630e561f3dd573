## Starting the bot

token-missing = DISCORD_TOKEN ist nicht gesetzt.
token-refused = Discord akzeptiert DISCORD_TOKEN nicht.
token-steps =
    So bekommst du ein Token:
    1. Öffne https://discord.com/developers/applications und wähle New Application.
    2. Wähle unter Bot Reset Token und kopiere es.
    3. Schreib DISCORD_TOKEN=das-token in eine Datei namens .env in diesem Ordner und starte pipseal neu.

    Bis dahin geht das ohne Token: pipseal roll 1W20+5 Vorteil
settings-line = Zeile { $line } von .env ist nicht NAME=Wert oder lässt ein Anführungszeichen offen. Setz einen Wert mit Leerzeichen oder Backslashes in einfache Anführungszeichen.
settings-value = { $name } muss Folgendes sein: { $wanted }.
    .DISCORD_TOKEN = Text
    .DATABASE_URL = Text
    .DISCORD_GUILD_ID = die ID eines Servers, in Ziffern
    .DISCORD_API_URL = eine Loopback-Adresse ohne Pfad, etwa http://127.0.0.1:8080
    .PIPSEAL_RATE_LIMIT = eine ganze Zahl von Befehlen pro Minute, oder 0 für unbegrenzt
    .PIPSEAL_SHARDS = ein Bereich von Shards und ihre Gesamtzahl, etwa 0-3/8
    .PIPSEAL_METRICS_ADDR = eine IP-Adresse mit Port, etwa 127.0.0.1:9100
    .PIPSEAL_VERIFIER_URL = die https-Adresse der veröffentlichten verify.html, ohne Anmeldedaten und mit höchstens 500 Zeichen
    .RUST_LOG = ein Log-Filter, etwa info oder pipseal=debug
database-name = DATABASE_URL nennt keine vorhandene Datei und wirkt fehlerhaft, daher wurde keine Datenbank angelegt. { $cause }
    .encoding = Der Wert enthält ein unlesbares Zeichen: Speichere .env als UTF-8.
    .backslash = Der Wert enthält einen Backslash oder ein Steuerzeichen: Schreib / zwischen Ordnern.
    .quotes = Der Dateiname enthielte Anführungszeichen: Entferne sie oder nimm in .env gerade.
    .tilde = Nur eine Shell liest ~ als deinen Home-Ordner: Schreib den ganzen Pfad.
    .variable = Der Wert nutzt eine nicht ersetzte Variable: Schreib den ganzen Pfad, oder setz die Variable in .env in einer früheren Zeile und schreib sie als { "${NAME}" }.
    .scheme = Der Wert muss mit sqlite: in Kleinbuchstaben beginnen, direkt gefolgt vom Pfad, wie in sqlite:pipseal.db.
    .comment = Der Dateiname enthielte einen #-Kommentar: Setz den Kommentar in eine eigene Zeile.
database-failed = Die Datenbank lässt sich nicht nutzen: { $cause }.
left-loopback = DISCORD_API_URL ist gesetzt, aber die Adresse des Gateways ist kein Loopback. Dorthin wurde nichts gesendet.
wrong-shards = Discord lehnt diese Shards ab oder verlangt mehr. Erhöhe die Gesamtzahl in PIPSEAL_SHARDS oder entferne die Einstellung.
metrics-failed = Auf PIPSEAL_METRICS_ADDR lässt sich nicht lauschen: { $cause }.
registration-failed = Discord hat die Befehle nicht angenommen: { $cause }.
not-in-guild = Der Bot ist nicht auf dem Server, den DISCORD_GUILD_ID nennt. Füge ihn mit dem Link im Log hinzu oder korrigiere die ID.
gateway-refused = Discord hat das Gateway endgültig geschlossen: { $cause }.
discord-unreachable = Discord ist nicht erreichbar: { $cause }.

## Files

file-failed = { $file }: { $cause }.
no-chart = Es gibt nichts zu zeichnen: zu wenige Würfel oder zu aufwendige Chancen.
unknown-campaign-id = Es gibt keine Kampagne { $id }. Ihre ID steht in der Fußzeile von /kampagne info.
proof-is-whole = Ein Nachweis umfasst eine ganze Sitzung und lässt sich nicht auf einen Spieler beschränken.
backup-exists = { $file } gibt es schon, und eine Sicherung überschreibt nie. Wähle einen anderen Namen.
backup-failed = Die Sicherung nach { $file } ist fehlgeschlagen: { $cause }.
backup-done = { $file } ist geschrieben. In der Kopie beendete offene Sitzungen: { $n }.

## The verifier

verify-complete = Geprüft und vollständig: das Siegel, die Kette und jeder Würfel und jede Summe aus { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    }.
verify-partial = Nur teilweise geprüft: Das Siegel und die Kette aus { $n } { $n ->
        [one] Wurf
       *[other] Würfen
    } stimmen, aber einige Würfel ließen sich nicht prüfen.
verify-unchecked-public = Ungeprüft, bis die Sitzung endet: { $numbers }
verify-unchecked-hidden = Ungeprüft, bis die SL sie aufdeckt: { $numbers }. Zu jedem sollte die Nachricht eines verdeckten Wurfs im Kanal stehen.
verify-unveiled = Aus dem verdeckten Geheimnis gewürfelt: { $numbers }. Zu jedem sollte die Nachricht eines verdeckten Wurfs im Kanal stehen.
verify-opened-by-roll = Wurf #1 hat die Sitzung eröffnet und kam daher mit dem Siegel, nicht danach.
verify-erased = Würfe, deren Besitzer gelöscht wurde: { $n }.
verify-matches = (stimmt mit dem Kanal überein)
verify-compare = (mit dem Kanal vergleichen)
verify-receipts = In der Kette gefundene Belege: { $n }.
verify-failed = Der Nachweis besteht die Prüfung nicht: { $fault }.
proof-empty = Die Datei ist leer.
proof-zipped = Die Datei ist ein Zip. Entpacke sie und prüfe die Datei darin.
proof-not-text = Die Datei ist kein Text in UTF-8 oder UTF-16 und daher kein Nachweis.
proof-not-json = Die Datei ist in Zeile { $line } kein JSON. Einen Nachweis liefert /exportieren format:json.
proof-truncated = Die Datei ist abgeschnitten: Sie bricht vor dem Ende ab. Lade sie noch einmal herunter.
proof-foreign = Die Datei ist JSON, aber kein pipseal-Nachweis: Sie nennt kein Format.
proof-other-format = Das Format der Datei ist „{ $format }“, und diese Version liest pipseal-v1.
proof-malformed = Der Nachweis ist fehlerhaft: { $cause }.
