# Completes feelbench and feelbench-cli. What fits is worked out in app/cli/Completion.cpp.
# shellcheck shell=bash

_feelbench() {
    # shellcheck disable=SC2034 # _init_completion fills all four
    local cur prev words cword
    _init_completion -n '=:@' || return

    local typed=("${words[@]:0:cword}" "$cur") paths files word
    typed=("${typed[@]//[\"\'\\]/}")
    typed=("${typed[@]/#\~/$HOME}")
    {
        read -r paths
        case $paths in
        files) _filedir ;;
        folders) _filedir -d ;;
        esac
        files=${#COMPREPLY[@]}
        ((files)) || compopt +o filenames

        while IFS=$'\t' read -r word _; do
            [[ $word == *[=.] ]] && compopt -o nospace
            # Bash itself quotes a list that holds files, and a word after an open quote.
            [[ $files -gt 0 || $cur == [\"\']* ]] || printf -v word %q "$word"
            # It replaces only what follows the last equals sign.
            [[ $cur == *=* && $COMP_WORDBREAKS == *=* ]] && word=${word#*=}
            COMPREPLY+=("$word")
        done
    } < <("${typed[0]%feelbench*}feelbench-cli" __complete "${typed[@]}" 2>/dev/null)
}

complete -F _feelbench feelbench feelbench-cli
