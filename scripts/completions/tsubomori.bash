# bash completion for tsubomori. It asks the game, so it knows the dungeons that mods add.
# shellcheck shell=bash

_tsubomori_choices() {
  "$@" 2>&1 </dev/null | sed -n 's/.*the choices are //p' | tr -d ,
}

_tsubomori() {
  local game=$1 word=$2 previous=$3 command='' commands words other
  commands=$(_tsubomori_choices "$game" '?')
  for other in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ " $commands " == *" $other "* ]] && command=$other
  done

  case $previous in
    --dungeon | --lang) words=$(_tsubomori_choices "$game" map "$previous" '?') ;;
    --stamp) words=$(_tsubomori_choices "$game" check --stamp '?') ;;
    --view) words=$(_tsubomori_choices "$game" --view '?') ;;
    --bot) words=$(_tsubomori_choices "$game" simulate --bot '?') ;;
    --off | --on) words=$("$game" mods | sed -n 's/^o[nf]f* *//p') ;;
    --seed | --floor | --count | --games | --jobs) return ;;
    --scenario | --data | --compare | --html | --record)
      compopt -o default 2>/dev/null
      return
      ;;
    *)
      if [[ $command == replay && $word != -* ]]; then
        compopt -o default 2>/dev/null
        return
      fi
      words=$("$game" ${command:+"$command"} --help | sed -n 's/^  \(--[a-z]*\).*/\1/p')
      [[ $command ]] || words+=" $commands"
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _tsubomori tsubomori
