picture-dice = Dados rolados. { $dice }.
picture-tally = { $n } dados, contados por face. { $dice }.
picture-some = Alguns dos dados rolados. { $dice }. E mais { $n }.
picture-faces = { $die }: { $faces }
picture-times = { $face } em { $n ->
        [1] um dado
       *[other] { $n } dados
    }
picture-blank = em branco
picture-exploded = explodiu
picture-dropped = descartado
picture-rerolled = rerrolado
picture-strong = em destaque
picture-success = sucesso
picture-double-success = dois sucessos
picture-failure = anula um sucesso
picture-danger = perigo
picture-best = natural, a melhor face
picture-worst = natural, a pior face

no-picture = Esta rolagem não tem dados para desenhar.
