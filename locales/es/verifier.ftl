## The form

web-title = Comprueba los dados de una sesión
web-about = Esta página recalcula cada dado a partir del secreto de la sesión, para que no tengas que fiarte del bot. Nada sale de tu dispositivo.
web-no-scripts = No se comprobó nada: esta página necesita scripts. Ábrela en un navegador que los tenga activados.
web-file = El archivo de la sesión
web-file-help = Se obtiene con `/exportar formato:informe` o `formato:json`, o con **Informe** bajo el resumen.
web-pasted-proof = O pega el texto del comprobante
web-channel = Los mensajes del bot en el canal
web-channel-help = Pégalos tal cual: el que abrió la sesión, el resumen que la terminó y las tiradas que quieras. Si no puedes copiar, escribe un recibo del pie de una tirada.

## The verdict

web-verdict = Veredicto
web-checking = Comprobando…
web-whole = El registro coincide con el canal, y cada dado se deriva de su sello
web-whole-but = Aquí no se suman los totales: mira lo que esta página no puede comprobar.
web-partial = Por ahora no hay nada mal, pero la comprobación no está completa
web-no-seal = Pega el mensaje que abrió la sesión. Solo su sello muestra que los dados se fijaron de antemano.
web-no-head = Pega el resumen, o la última tirada. Sin ellos, podrían haberse quitado o reemplazado tiradas.
web-no-head-after = Los recibos respaldan el registro hasta la tirada #{ $roll }. Solo el último eslabón del resumen muestra que después no se cambió ni se cortó nada.
web-no-deck-seal = Pega el último mensaje que creó o barajó el mazo de { $numbers }. Solo su sello muestra que las cartas estaban colocadas antes de robar.
web-public-dice-wait = Este archivo aún no tiene secreto, así que sus dados no se comprobaron. Expórtalo de nuevo cuando termine la sesión.
web-hidden-dice-wait = { $n ->
        [one] Una tirada oculta no se puede
       *[other] { $n } tiradas ocultas no se pueden
    } comprobar hasta que el máster use `/sesión desvelar`.
web-receipts-set-aside = Algunos recibos pegados no están en este archivo y parecen de otra sesión. Para asegurarte, pega solo esta sesión.
web-alone = El archivo es coherente consigo mismo
web-alone-why = Eso aún no prueba nada, porque quien aloja el bot podría rehacer el archivo entero. Pega los mensajes del bot para cotejarlo con lo que vio la mesa.
web-found-nothing = El texto pegado no tiene ningún sello, eslabón ni recibo completo.
web-pasted-the-proof = El texto pegado es un comprobante, que no puede avalarse a sí mismo.
web-failed = Este archivo no es de fiar
web-mismatch = Este archivo no coincide con el canal
web-fault = Lo que falla: { $fault }.
web-fault-at = **La primera tirada incorrecta es la #{ $roll }**: { $fault }.
web-other-hash = un valor copiado del canal no es su sello, su último eslabón ni su secreto
web-pasted = En el canal aparece `{ $hex }`.
web-mismatch-advice = Si eso se copió bien de esta sesión, el archivo no es el registro que vio la mesa.
web-export-again = Este archivo se exportó antes de terminar la sesión, así que quizá solo esté desactualizado. Expórtalo de nuevo.
web-show-roll = Ver la tirada #{ $roll }

## The findings

web-checked = Lo que se comprobó
web-checked-chain = { $n ->
        [one] La única tirada del archivo lleva
       *[other] Las { $n } tiradas del archivo llevan
    } de su sello a su último eslabón, sin cortes.
web-checked-dice = { $n ->
        [one] Un dado se deriva
       *[other] { $n } dados se derivan
    } del secreto que hay tras ese sello.
web-checked-cards = { $n ->
        [one] Una carta es la que el sello de su mazo tiene en la posición robada.
       *[other] { $n } cartas son las que el sello de su mazo tiene en las posiciones robadas, y ninguna salió dos veces.
    }
web-checked-seal = El sello es el del canal.
web-checked-head = El último eslabón es el del canal.
web-checked-deck-seals = El sello de cada mazo está en el canal.
web-checked-receipts = { $n ->
        [one] Un recibo del canal está
       *[other] { $n } recibos del canal están
    } en el archivo: { $numbers }.
web-still-hidden = Lo que sigue oculto
web-worth-knowing = Conviene saber
web-set-aside = Apartado por ser de otra sesión: { $values }
web-cannot = Lo que esta página no puede comprobar
web-cannot-totals = No lee la notación de dados. Por eso no puede comprobar que una tirada lanzó los dados que nombra, que su total se deriva de ellos, ni que una modificación conservó los dados correctos. `pipseal verify` sí lo comprueba.
web-cannot-cards = De una tirada pegada solo lee el recibo. Compara sus dados con los de la tirada aquí.
web-cannot-words = El archivo no contiene tablas ni listas de cartas, así que nada comprueba las palabras que acompañan a un número.
web-cannot-decks = Las cartas robadas en privado, o en otra sesión, solo aparecen como posiciones vacías. Quien aloja el bot podría apartar así una carta.
web-cannot-report = De un informe comprueba el comprobante que contiene, y no las líneas y cifras que quien aloja el bot escribió alrededor.
web-cannot-host = Ningún archivo muestra si quien aloja el bot ignoró o inventó una petición, o editó un mensaje después.
web-hashes = El sello y el último eslabón del archivo

## The rolls

web-rolls = Tiradas
web-rolls-help = Toca una tirada para ver cómo sus dados se derivan del secreto.
web-range = Tiradas mostradas
web-bad-roll = La primera tirada incorrecta
web-receipt = Recibo: `{ $receipt }`
web-stated = El comprobante tiene `{ $notation }`, con { $n ->
        [one] un total de
       *[other] totales de
    } { $totals }.
web-follows = Modifica la tirada #{ $roll }, con `{ $step }`.
web-deck = El sello del mazo, `{ $seal }`, fijó una carta numerada en cada una de sus { $size } posiciones.
web-card = Un d{ $sides } sacó { $face }. Contando solo las posiciones que quedan, es la posición { $place }, donde el archivo tiene la carta { $card }.
web-how = El secreto da a cada dado un número grande. Divídelo entre las caras del dado: el resto más 1 es la cara.
web-formula = El número j son los primeros 4 bytes de `{ $formula }`, cuya clave es el secreto. Se salta el que favorecería las caras bajas.
web-die = dado
web-word = número
web-face = cara
web-in-file = en el archivo
web-discarded = saltado
web-more-steps = Y { $n } más, calculados del mismo modo.
web-roll-hidden = El archivo solo tiene la huella de esta tirada, que impide cambiarla antes de desvelarla.
web-roll-waits = El secreto de esta tirada aún no es público, así que sus dados no se pueden calcular.
web-roll-no-dice = No lanzó ningún dado nuevo.
web-roll-unreadable = Sus dados no se pueden calcular con este archivo.

## Files that cannot be checked

web-refused = No se comprobó nada
web-too-large = El archivo supera los { $most } MB, más de lo que lee esta página. `pipseal verify` lee comprobantes mayores.
web-cannot-open = El navegador no pudo abrir el archivo. Elígelo de nuevo.
web-cut-short = El comprobante está cortado o dañado. Descárgalo de nuevo.
web-not-a-proof = Esto no es un comprobante ni un informe de pipseal. Obtén uno con `/exportar formato:informe`.
web-malformed = El comprobante está mal formado: su campo `{ $field }` falta o es incorrecto.
web-no-cryptography = El navegador no ofrece aquí su criptografía. Abre esta página desde una dirección https o desde un archivo guardado.
web-broke = La comprobación se detuvo antes del final: { $cause }
