## A session's report

button-report = Bericht
export-report = Der Bericht zu Sitzung { $session }, zum Aufheben oder Weitergeben. Im Browser geöffnet, prüft er die Würfel. Er enthält keinen verdeckten Wurf.
report-section =
    .luck = Glück
    .faces = Seiten
    .check = Prüfung
    .rolls = Würfe
report-open = noch nicht beendet
report-unchecked = **Nichts wurde geprüft**, da Skripte hier aus sind. Öffne diese Datei in einem Browser, um ihre Würfel zu prüfen.
report-bars = Ein Balken ist das Beobachtete, der Querstrich das Erwartete.
report-more-sizes = Würfelgrößen, die fehlen, weil sie am seltensten geworfen wurden: { $n }.
report-hosts-copy = Diese Datei stammt vom Betreiber des Bots, und seine Kopie der Prüfseite ist nur so ehrlich wie er.
report-check-elsewhere = Um sicherzugehen, gib diese Datei an eine Kopie von pipseals `verify.html`, die du von jemand anderem hast.

## The published verifier

verifier-name = der Prüfseite
verifier-for-file = Du kannst diese Datei auf { $page } prüfen.
verifier-for-log = Um eine Sitzung selbst zu prüfen, öffne ihren Bericht auf { $page }.

## The roll of a receipt

denied-no-such-roll = Sitzung { $session } hat keinen Wurf #{ $roll }. Für einen Wurf aus einer anderen Sitzung gib auch deren Nummer an.
receipt-stands = ✅ **Er gilt**: Seine Würfel folgen aus dem Siegel und seine Summe aus den Würfeln.
receipt-waits-for-end = ⏳ **Er gilt bisher**: Er steht unverändert im Protokoll. Seine Würfel lassen sich nach dem Ende der Sitzung prüfen.
receipt-waits-for-unveiling = 🔒 **Er gilt bisher**: Er steht unverändert im Protokoll. Seine Würfel lassen sich nach `/sitzung aufdecken` prüfen.
receipt-in-changed-log = ❌ **Ihm ist nicht zu trauen**, da das Protokoll seiner Sitzung verändert wurde.
receipt-followed-up = ↻ Wurf #{ $roll } hat ihn geändert und tritt an seine Stelle.
