picture-dice = Dados tirados. { $dice }.
picture-tally = { $n } dados, contados por cara. { $dice }.
picture-some = Algunos de los dados tirados. { $dice }. Y { $n } más.
picture-faces = { $die }: { $faces }
picture-times = { $face } en { $n ->
        [one] un dado
       *[other] { $n } dados
    }
picture-blank = en blanco
picture-exploded = explotó
picture-dropped = descartado
picture-rerolled = repetido
picture-strong = destaca
picture-success = éxito
picture-double-success = dos éxitos
picture-failure = anula un éxito
picture-danger = peligro
picture-best = natural, la mejor cara
picture-worst = natural, la peor cara

no-picture = Esta tirada no tiene dados que dibujar.
