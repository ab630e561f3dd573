## A hint under a roll. It is read on a phone, so each cause is one short sentence. $text is the part in doubt.

hint = ℹ️ { $cause }
hint-one = ℹ️ { $cause } Você quis dizer { $other }?
hint-two = ℹ️ { $cause } Você quis dizer { $first } ou { $second }?

hint-keep-drops-nothing = Esta seleção não descarta nenhum dado.
hint-keep-on-last-dice = A seleção só vale para os últimos dados.
hint-explosion-dropped = Dados que explodem são mantidos ou descartados um a um, sem se somar.
hint-always-counts = Todo dado conta como sucesso.
hint-extras-roll-over = Aqui os dados baixos são sucessos, mas `ds`, `f` e `!` favorecem os altos.
hint-certain-check = Isto compara o total, então o resultado é certo.
hint-two-targets = Aqui só `t` conta dados, e a comparação vale para essa contagem.
hint-counts-each-die = Isto conta dados, e não compara o total.
hint-digits = Isto é um só dado grande, não um dado por algarismo.
hint-strict-sign = `<` e `>` excluem o próprio número, ao contrário do Roll20.
hint-exact-face = Um número sozinho inclui também as faces além dele.
hint-explodes-on-comparison = A comparação diz quais dados explodem, e não conta nada.
hint-explodes-again = `e` explode sem limite, ao contrário do Dice Maiden.
hint-letter-explodes = O `E` faz os dados explodirem.
hint-signed-die = Aqui o sinal é aritmética, não vantagem.
hint-spaced-count = Estes dados são somados como uma só rolagem.
hint-double-sign = { $text } é somado uma vez, não a cada dado.
hint-colours = Aqui `cs` conta um sucesso, enquanto o Roll20 só colore o dado.
hint-scaled-bonus = { $text } só afeta o último número.
hint-only-label = { $text } é só um rótulo.
hint-no-such-foe = Ninguém na ordem dos turnos se chama { $text }.
hint-nearly-rider = { $text } é só um rótulo.
hint-not-rolled = { $text }, mais adiante no texto colado, não foi rolado.
hint-save-not-rolled = Só o dano foi rolado, e não a salvaguarda contra { $text }.
hint-unseen-mention = Só você vê uma rolagem privada, não importa quem ela mencione.

## Text that is questioned

error-rule-in-words = { $text } parece uma regra, mas em palavras não mudaria nada.
error-dash-or-minus = O traço de { $text } pode ser um sinal de menos ou só pontuação.
error-secret = { $text } não ocultaria esta rolagem, então nada foi rolado. Para isso existe a opção `visibilidade` de `/rolar` e `/teste`.
error-unknown-foe = Ninguém na ordem dos turnos se chama { $text }.

## Fixes

fix-first = Tente: { $fix }
fix-next = ou: { $fix }
fix-label = Só como rótulo: { $fix }
fix-hidden = Quem pode ver { $fix }?
button-fix-label = Só rótulo
button-fix-gm = O mestre e eu
button-fix-blind = Só o mestre (às cegas)
button-fix-private = Só eu
button-fix-public = Todos
