## A test rolls every `/roll` example here.

help-footer = Mais temas: notação, ataques, chances, jogos, rolagens ocultas, macros, personagens, tabelas aleatórias, testes e combates, jogo limpo, privacidade
help-basics =
    Toda rolagem mostra seus dados e sua chance exata, e vai para o registro.

    `/rolar 1d20+5`
    `/rolar 1d20+5 vantagem` · ou `desvantagem`
    `/rolar 1d20+5 furtividade cd 15` · um rótulo e um teste
    `/rolar 4d6 descarta o menor`
    `/rolar 6#4d6kh3` · seis rolagens
    `/rolar 1d20+7 # ataque; 2d6+4 # dano`
    `/rolar p 1d20` · só você vê

    Dados vazados ou riscados não contam. ✨ e 💀 são a melhor e a pior face de um d20, 💥 uma explosão, ↻ uma rerrolagem, ✓ um sucesso. Mudar… rerrola dados ou soma a uma rolagem, mostrando antes as chances. `/ajustes` deixa as mensagens menores.
    .title = Rolar dados
help-notation =
    `/rolar 4d6kh3` · mantém os maiores; `kl` menores, `km` do meio
    `/rolar 4d6dl1` · descarta o menor; `dh` o maior
    `/rolar 2d6r2` · rerrola 2 ou menos uma vez; `rr` até não sair
    `/rolar 3d6!` · explode; `!!` em um só dado, `!p` um a menos, `xo` uma vez
    `/rolar 8d6min2` · um mínimo; `max` um máximo
    `/rolar 6d10t7f1` · conta 7 ou mais, menos os 1
    `/rolar 6d10t7ds10` · os 10 contam em dobro
    `/rolar 1d100<=45` · tirar igual ou menos
    `/rolar 4dF+2` · dados Fate; também `d%`, `d00`, `dd66`
    `/rolar (1d4)d6` · uma quantidade rolada
    `/rolar max(1, 1d4-2)` · também `min`, `abs`, `ceil`, `round`
    `/rolar 8d6s/2` · em ordem; a divisão arredonda para baixo
    `/rolar sets(5d6)` · o maior grupo de iguais; `run` a maior sequência
    `/rolar (2d6+2d8)kh2` · mantém entre dados diferentes
    `/rolar 3d6 entre 8 e 13` · um intervalo
    `/rolar 2d6[fogo]+3` · uma nota
    .title = Notação
help-attacks =
    `/rolar ataque +7 2d6+4 cortante ca 15` · ataque, depois dano; 20 é crítico
    `/rolar ataque +7 1d8+4 vantagem crit 19` · também `eadv`, `sortudo`, `oncrit 1d8`
    `/rolar 2#ataque +7 2d6+4 ca 15` · dois ataques, e a soma
    `/rolar salvaguarda +2 cd 15 8d6 fogo alvos 3` · metade do dano se resistir, ou `nada`
    `/rolar 1d20+5 contra 1d20+2` · um teste resistido
    `/stats ataque +7 2d6+4 pv 22` · dano por classe de armadura; use `contra` para comparar builds

    Salve `+1d4` como uma macro chamada bênção, e essa palavra o soma a qualquer rolagem. `dano +3d6` funciona do mesmo jeito.
    .title = Ataques e salvaguardas
help-odds =
    As chances são contadas com exatidão, nunca por amostragem. `≈` marca as poucas que não são exatas, e só mostra algarismos corretos.

    `/stats 4d6kh3` · a distribuição inteira; use `contra` para comparar duas rolagens
    `/stats 1d20+5 cd 15` · a chance de sucesso
    `/simular 2d6` · com `vezes`: o que saiu ao lado do esperado, e um CSV

    Dê uma `semente` a `/rolar` ou `/simular` para obter os mesmos dados de novo.
    .title = Chances
help-games = Comece uma rolagem com o nome curto de um jogo, como em `/rolar coc 60`. `/ajuda jogo:` explica um, e `/jogo adicionar` aceita o seu.
    .title = Jogos
help-hidden =
    Escolha uma `visibilidade` em `/rolar`:

    `privada` · só você vê, e ela não entra no registro da sessão; ou digite `/rolar p 1d20`
    `mestre` · você e o mestre veem, com Ver
    `às cegas` · só o mestre vê

    As duas últimas precisam de um mestre: quem usar `/campanha criar`. Com Revelar, o mestre torna pública uma rolagem, e com `/sessão revelar`, todas as de uma sessão encerrada.
    .title = Rolagens ocultas
help-macros =
    `/macro salvar nome:espada dados:1d20+7 # ataque; 2d6+4 # dano`

    `/rolar espada`
    `/rolar espada vantagem` · muda o primeiro d20
    `/rolar espada+1d4` · soma à primeira rolagem

    Suas macros acompanham você em todos os servidores. Um mestre pode salvar uma para a campanha toda com `escopo`; a sua prevalece.
    .title = Macros
help-characters =
    `/personagem importar` · um PDF do D&D Beyond, uma exportação do Foundry ou do Pathbuilder, ou linhas como `furtividade = 1d20+6`
    `/personagem ver` · sua ficha, com menus que rolam
    `/personagem definir` e `editar` · seus próprios números, rolagens e adicionais
    `/personagem lista` · troque por outro, ou por um monstro

    Os nomes também valem ao digitar, como em `rapieira vantagem bênção ca 15`. Importe de novo ao subir de nível: o que você definiu à mão fica.

    `/painel` · botões para os dados de sempre, ou para `rolagens` como `furtividade; 8d6 # bola de fogo`
    .title = Personagens e painéis
help-tables =
    `/rolar moeda`
    `/rolar escolha taverna, docas, templo`
    `/rolar 3d{"{"}espada, escudo, caveira{"}"}` · palavras ou emojis como faces
    `/rolar Golpeio com [[1d20+5]] e causo [[1d8+3]]`

    Segure uma mensagem, depois Apps, depois **Rolar isto**, para rolar os dados que ela contém.

    `/tabela salvar nome:tesouro` abre um formulário para colar uma tabela, ou aceita um `arquivo`. Depois role `tesouro`, `3#tesouro` ou `tesouro+10`. Uma linha pode conter `[[2d6]]` ou `[[outra tabela]]`.

    `/baralho criar nome:cartas` cria um baralho comum, um tarô ou um baralho a partir de uma tabela. `/baralho comprar` não repete cartas até `/baralho embaralhar`.
    .title = Tabelas, baralhos e frases
help-table =
    `/teste percepção` · cada um rola a sua, uma vez. Acrescente `cd`, `visibilidade` ou um `dano` que o sucesso reduz à metade.

    `/iniciativa iniciar` · todos tocam em Entrar, e o mestre adiciona monstros por ali
    `/iniciativa entrar +2` · ou por comando, com `nome`, `pv` e `ca`
    `/iniciativa pv` · `-7`, `+2d4+2` ou `=30`
    `/iniciativa condição` · por algumas `rodadas`

    Na sua vez, toque em um inimigo, depois em um ataque, depois em Aplicar. Ou digite `rapieira contra Ogro`. O mestre, ou quem está na vez, toca em Próximo turno. `/iniciativa encerrar` encerra o combate.
    .title = Testes e combates
help-fairness =
    Quando uma sessão abre, o bot publica um selo que fixa os dados dela. Quando ela termina, ele publica o segredo por trás do selo, e qualquer um pode recalcular cada dado.

    `/auditar` · o registro foi alterado, e os dados são viciados?
    `/histórico` · todas as rolagens da campanha
    `/sorte` · quem teve sorte ou azar
    `/exportar` · um relatório que confere os próprios dados, uma planilha ou uma prova
    `/sessão iniciar` e `/sessão encerrar` · opcional; a primeira rolagem abre uma sessão
    `/campanha vincular` · um histórico para vários canais
    `/campanha restaurar` · recupera uma campanha excluída

    Isso deixa evidente qualquer adulteração. Não prova que quem hospeda o bot nunca ignorou um pedido.
    .title = Jogo limpo e histórico
help-privacy =
    A cada rolagem, o bot guarda seu ID, seu nome de exibição, o que você digitou, o canal e a hora. Ele também guarda suas macros, personagens e tabelas. Ele não lê mensagens, exceto a que você passar para **Rolar isto**.

    `/privacidade exportar` · baixe tudo
    `/privacidade apagar` · apague tudo; suas rolagens ficam no registro, sem dono
    .title = Privacidade
