## The verdict

audit-title = Auditoría
audit-verdict-fine = Todo parece en orden
audit-verdict-bias = Los dados merecen una revisión
audit-verdict-changed = Este registro no es de fiar
audit-intact = ✅ **El registro no ha cambiado, y los dados se derivan del sello** ({ $n } { $n ->
        [one] tirada
       *[other] tiradas
    }).
audit-intact-so-far = ✅ **El registro no ha cambiado.** En { $checked } de { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }, los dados se derivan del sello; el resto aún no se puede comprobar.
audit-changed = ❌ **El registro fue modificado.** Sesión { $session }: { $fault }.
audit-receipt-missing = ❌ **Ese recibo no está en este registro.** Si se copió bien de esta campaña, el registro fue modificado.
audit-no-bias = ✅ **Ningún indicio de sesgo** en { $n } { $n ->
        [one] dado
       *[other] dados
    }.
audit-bias = ⚠️ **Algún indicio de sesgo** en { $n } { $n ->
        [one] dado
       *[other] dados
    }.
audit-too-few = ℹ️ **Ningún indicio de sesgo**, pero { $n } { $n ->
        [one] dado es poco
       *[other] dados son pocos
    } para comprobarlo.

## The evidence

audit-receipt-found = 🧾 Ese recibo es la tirada #{ $roll } de la sesión { $session }.
audit-waits = ⏳ La sesión { $session } está abierta. Los dados de { $n } { $n ->
        [one] tirada
       *[other] tiradas
    } no se pueden cotejar con el sello hasta que termine.
audit-hidden = 🔒 Tiradas ocultas, cuyos dados esperan a `/sesión desvelar`: { $numbers }.
audit-timed-out = La sesión { $session } caducó, así que su secreto se publica aquí.
audit-power = ¿Cuánto detecta la prueba? Con { $n } lanzamientos probablemente descubriría un d{ $sides } trucado para sacar { $sides } el { $loaded } de las veces en lugar del { $fair }, pero podría pasar por alto un sesgo menor.
audit-no-power = { $n } { $n ->
        [one] lanzamiento es poco
       *[other] lanzamientos son pocos
    } para distinguir un d{ $sides } trucado de uno justo.
audit-more-flags = Y { $n } más, en los detalles.
audit-caveat = Hasta una de cada veinte auditorías honestas da un aviso por azar.
audit-totals = { $notation } se tiró { $n } { $n ->
        [one] vez
       *[other] veces
    }.
audit-failed = El registro no supera la verificación.
flag = ⚠️ **{ $dice }**: { $finding } en { $n } lanzamientos (p corregido { $p }).
flag-spread = las caras se reparten de forma desigual
flag-face = el { $face } salió { $n } { $n ->
        [one] vez
       *[other] veces
    }, y no unas { $expected },
flag-repeats = una cara se repitió seguida { $n } { $n ->
        [one] vez
       *[other] veces
    }, y no unas { $expected },

## What was changed

fault-at = tirada #{ $roll }: { $fault }
fault-secret = un secreto no es el que se selló
fault-seal = el sello no se deriva de sus dos compromisos
fault-head = las tiradas no llevan al último eslabón, así que alguna se cambió, se añadió o se cortó
fault-unreadable = su entrada no se puede leer
fault-out-of-place = está fuera de lugar, así que se quitó, se añadió o se movió una tirada
fault-repeated = repite la petición de una tirada anterior
fault-owner = se cambió su dueño o su etiqueta
fault-dice = sus dados no se derivan del sello
fault-link = no modifica ninguna tirada, o modifica una ya modificada, o no es lo que su paso hace de esa tirada
fault-game-file = el archivo del juego que usó falta o fue modificado
fault-total = su total no se deriva de sus dados
fault-withheld = está retenida, aunque el secreto oculto ya es público
fault-columns = ya no coincide con su recibo
fault-other-seal = su sello no es el copiado del canal
fault-other-head = su último eslabón no es el copiado del canal
fault-unknown-receipt = el recibo copiado del canal no está en esta cadena
fault-missing-session = falta

## Luck

luck-title = Suerte
luck-footer = Por diversión: la suerte no prueba ningún sesgo. Para eso está /auditar.
luck-verdict = **{ $first }** ha tenido la mejor suerte con los dados, y **{ $last }** la peor.
luck-standing = **{ $name }**: más suerte que el { $percentile } % · { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }
luck-meaning = «Más suerte que el { $percentile } %»: a unos { $percentile } de cada 100 jugadores les iría peor con las mismas tiradas.
luck-more-players = Y { $n } más entre medias.
luck-none = 🎲 **{ $name }**: nada dependió del azar en { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }
luck-naturals = 20 naturales: { $twenties } · unos: { $ones } · se esperaban { $expected } de cada
luck-streak = Racha más larga: { $streak }
luck-streak-chance = El azar por sí solo da una así de larga { $often }.
luck-rarest = Lo menos probable: { $total } en { $notation }
luck-skipped = { $n ->
        [one] Se omite { $n } tirada
       *[other] Se omiten { $n } tiradas
    }, porque sus probabilidades costaban demasiado.
streak-hot = { $n } buenas tiradas seguidas
streak-cold = { $n } malas tiradas seguidas
often-always = casi siempre
often-about = cerca del { $chance } de las veces
often-never = menos de una vez de cada 1000
rarest-high = Probabilidad de eso o más: { $chance }
rarest-low = Probabilidad de eso o menos: { $chance }

## The recap of a session

recap-missing = El resumen habría tardado demasiado ahora. `/suerte sesión:{ $session }` lo muestra.
recap-best = 🏆 Tirada de la noche: **{ $name }**, con **{ $total }**
recap-natural = { $face } natural
recap-hottest = 🔥 **{ $name }**: más suerte que el { $percentile } % de los jugadores
recap-coldest = 🧊 **{ $name }**: peor suerte que el { $percentile } % de los jugadores
recap-twenties = ✨ Más 20 naturales: { $names } ({ $n })
recap-ones = 💀 Más unos naturales: { $names } ({ $n })
recap-streak = 🎢 **{ $name }** tuvo { $streak }
recap-streak-chance = El azar por sí solo le da a alguien de esta mesa una racha así { $often }.

## Buttons and charts

button-details = Detalles
button-each-player = Cada jugador
button-audit = Revisar los dados
chart-luck = La suerte, tirada a tirada
chart-lucky = buena suerte
chart-unlucky = mala suerte
chart-rank = N.º { $rank }:
chart-rolls = primera tirada → última tirada
