# Model-written translation of ../en/language.ftl.

command-language = Idioma das respostas: English, فارسی, العربية, Deutsch, Español, Français, Português
    .details = Vale primeiro a sua escolha, depois a do servidor e, por fim, o idioma do seu Discord. Comandos e opções mantêm os nomes em inglês.
    .language = O idioma, ou auto para seguir o servidor ou o seu Discord
    .server = Define para todos deste servidor que não escolheram. Exige Gerenciar servidor
language-current = Eu respondo a você em português
language-chosen = De agora em diante, respondo a você em português
language-chosen-for-server = De agora em diante, respondo em português neste servidor
language-automatic = Seu idioma agora segue o servidor ou o seu Discord
language-automatic-for-server = O idioma deste servidor agora segue o Discord de cada pessoa
language-own-choice-stays = Quem escolheu o próprio idioma continua com ele.
language-model-written = As traduções foram escritas por um modelo de IA, e nenhum falante nativo as leu ainda.
language-menu = Escolha seu idioma
language-auto = Automático
language-unknown = Nenhum idioma aqui se chama { $typed }. Escolha { $languages }.
language-server-only = Só dá para definir o idioma de um servidor dentro dele.
language-manager-only = Definir o idioma do servidor exige a permissão Gerenciar servidor.
