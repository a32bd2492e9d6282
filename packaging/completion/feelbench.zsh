#compdef feelbench feelbench-cli
# What fits is worked out in app/cli/Completion.cpp. This keeps to the syntax that zsh shares with bash, for lint.
# shellcheck shell=bash disable=SC2154 # zsh sets words

_feelbench() {
    local typed=("${words[@]:0:$((CURRENT - 1))}" "$PREFIX") whole=() starts=() paths word meaning
    typed=("${typed[@]//[\"\'\\]/}")
    typed=("${typed[@]/#\~/$HOME}")
    {
        read -r paths
        while IFS=$'\t' read -r word meaning; do
            case $word in
            *[=.]) starts+=("${word//:/\\:}${meaning:+:$meaning}") ;;
            *) whole+=("${word//:/\\:}${meaning:+:$meaning}") ;;
            esac
        done
    } < <("${typed[1]%feelbench*}feelbench-cli" __complete "${typed[@]}" 2>/dev/null)

    local any_case=(-M 'm:{a-zA-Z}={A-Za-z}') offered=1
    _describe word whole "${any_case[@]}" -- starts "${any_case[@]}" -S '' && offered=0
    case $paths in
    files) _files && offered=0 ;;
    folders) _files -/ && offered=0 ;;
    esac
    return "$offered"
}

_feelbench "$@"
