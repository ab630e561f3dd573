## Changing a roll after it was seen.

button-change = Ändern
follow-reroll = Neu würfeln
follow-all = Alles neu
follow-all-but-damage = Neu, Schaden bleibt
follow-all-damage = Schaden neu
follow-add-damage = Schaden dazu
follow-damage = Schaden
follow-damage-field = Schaden, mit Typ, falls er einen hat
follow-damage-example = 2W8 gleißend
follow-best = Beste Wahl
follow-best-is = Die beste Wahl für einen Erfolg: { $dice }
follow-mean = Ø { $mean }
follow-mean-to-hit = Ø { $mean } Angriff
follow-mean-damage = Ø { $mean } Schaden
follow-which = Welchen Wurf willst du ändern?
follow-choose = { $name }: was davon?
follow-dice = { $n } Würfel
follow-pick = { $most ->
        [one] Tippe den Würfel an, der neu geworfen wird.
       *[other] Tippe bis zu { $most } Würfel an, die neu geworfen werden.
    }
follow-key-chance = Eine Prozentzahl ist deine Erfolgschance, wenn du dort drückst.
follow-key-mean = „Ø“ ist deine mittlere Summe, wenn du dort drückst.
follow-key-adds-to-hit = Ein + oder − geht auf den Angriffswurf und zeigt dessen Schnitt.
follow-key-adds-to-test = Ein + oder − geht auf den Wurf vor dem Schaden und zeigt den mittleren Schaden.
follow-of-roll = von Wurf { $place }
follow-after = nach #{ $n }
follow-see = Geändert in #{ $n }
follow-held = { $n } Würfel { $n ->
        [one] bleibt
       *[other] bleiben
    }

follow-not-yours = Ändern kann das nur, wer es gewürfelt hat, oder eine SL.
follow-already = Dieser Wurf wurde schon geändert, in #{ $n }. Mach dort weiter.
follow-too-late = Es ist zu spät, diesen Wurf zu ändern: Seine Sitzung ist beendet oder über { $most } Würfe weiter.
follow-too-many-rolls = Nur ein Befehl mit bis zu { $most } Würfen lässt sich ändern.
follow-which-roll = Nenne einen seiner Würfe, von 1 bis { $most }, wie in `2: reroll 1`.
follow-too-many-dice = Nur ein Wurf mit bis zu { $most } Würfeln lässt sich ändern.
follow-too-many-steps = Ein Wurf lässt sich höchstens { $most }-mal in Folge ändern.
follow-unreadable = Das ist keine Änderung. Versuch `reroll 2 5`, `add 1d4`, `add +2` oder eine des Spiels, etwa `push`.
follow-not-offered = Dieser Wurf erlaubt diese Änderung nicht. Er erlaubt { $keys }.
follow-pick-count = Wähle 1 bis { $most } Würfel nach ihrer Position, wie in `reroll 2 5`.
follow-nothing-to-pick = Die Regeln bestimmen, welche Würfel diese Änderung wirft, daher nimmt sie keine Positionen.
follow-not-this-die = Würfel { $place } kann diese Änderung nicht neu werfen.
follow-choose-one = Diese Änderung nimmt eine dieser Zahlen: { $numbers }.
follow-not-damage = Das ist kein Schaden. Gib Würfel oder eine Zahl ohne Zielwert an, wie in `2W6+3 Feuer` oder `1W8[heilig]`.
follow-cannot-damage = Dieser Schaden lässt sich nicht hinzufügen: Der Wurf muss treffen oder gelingen können und in den Grenzen bleiben.
follow-cannot-add = Das lässt sich nicht zu diesem Wurf addieren: Es ist null, es sprengt eine Grenze, oder das Spiel kennt keinen solchen Bonus.

## The follow-ups of a game's file.

game-unoffered = Weder ein Testfall noch ein Probewurf eines Beispiels bietet { $keys } an. Prüfe `when`, `reroll` und `set`.
flaw-then = Das `then` dieser Änderung ergibt { $what }, und das ist kein einzelner Wurf, wie ihn das Protokoll schreibt.
flaw-then-spelling = Das `then` dieser Änderung ergibt { $what }. Schreib es wie das Protokoll: { $other }.
