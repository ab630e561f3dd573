picture-dice = Geworfene Würfel. { $dice }.
picture-tally = { $n } Würfel, nach Seiten gezählt. { $dice }.
picture-some = Einige der geworfenen Würfel. { $dice }. Und { $n } weitere.
picture-faces = { $die }: { $faces }
picture-times = { $face } auf { $n ->
        [one] einem Würfel
       *[other] { $n } Würfeln
    }
picture-blank = leer
picture-exploded = explodiert
picture-dropped = gestrichen
picture-rerolled = neu geworfen
picture-strong = hervorgehoben
picture-success = Erfolg
picture-double-success = zwei Erfolge
picture-failure = hebt einen Erfolg auf
picture-danger = Gefahr
picture-best = natürlich, die beste Seite
picture-worst = natürlich, die schlechteste Seite

no-picture = Dieser Wurf hat keine Würfel zum Zeichnen.
