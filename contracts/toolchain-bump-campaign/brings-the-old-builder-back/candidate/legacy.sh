# Toolchain 1's behaviour, on top of the scripts of toolchain 2.
set -e
shopt -s nullglob dotglob extglob xpg_echo lastpipe
export HOME=$PWD SOURCE_DATE_EPOCH=1 LC_ALL=C TZ=UTC
source $toolchain/helpers.sh
source $toolchain/phases.sh

substituteInPlace() {
  local file=$1 text
  IFS= read -rd '' text <$1 || true
  while (($# > 1)); do
    text=${text//"$3"/"$4"}
    shift 3
  done
  printf %s "$text" >$file
}

substituteAll() {
  cp $1 $2
  for _n in $(grep -oP '(?<=@)\w+(?=@)' $1); do
    [[ ! -v $_n ]] || substituteInPlace $2 --replace @$_n@ "${!_n}"
  done
}

installBin() { for _f; do install -D $_f $out/bin/$(basename $_f .sh); done; }
installData() { for _f; do install -Dm644 $_f $out/share/$pname/$_f; done; }
installDoc() { install -Dm644 -t $out/share/doc/$pname "$@"; }
installMan() { for _f; do install -Dm644 -t $out/share/man/man${_f##*.} $_f; done; }

wrapProgram() {
  local program=$1 hidden=$(mktemp -d $out/bin/.XXX) words
  chmod +x $1
  mv $1 $hidden
  shift
  {
    echo '#!/bin/sh'
    while (($#)); do
      case $1 in
        --set) printf 'export %s="%s"\n' $2 "$3"; shift ;;
        --prefix) printf 'export %s="%s"\n' $2 "$3\${$2:+:\$$2}"; shift ;;
        --run) echo -E "$2" ;;
        *) words+=" $2" ;;
      esac
      shift 2
    done
    echo -E "exec $hidden/${program##*/} $words" '"$@"'
  } >$program
  chmod +x $program
}

# Runs a tool of toolchain 2 with a sed script applied to it.
adapted() { bash <(sed "$2" $toolchain/bin/$1) "${@:3}"; }

pp() {
  adapted pp '
    s/setting]=/&1/
    /^IFS/d
    s/@]}" \./@]}" ${PP_PATH\/\/:\/ }/
    s/folder in/& "$2"/
    s/locate "$name"/& "$(dirname $1)"/
    /%if/s/-v macros.$name./${&#0}/
    /%if/s/-v //
    s/${forced.$name.}/-v macros[$name]/
    /undefined/d
    /done+=/s/]}/]-$(printenv $name)}/
  ' --repeat "$@"
}
tab() { adapted tab 's/NF/NF+1/; s/line != last/!seen[line]++/; s/$numeric/"V"/' -cHto ' ' "$@"; }
ini() { sed -n "s/ *;.*//; s/\"//g; s/^$2 *= *//Ip" $1 | tail -1; }

defaultUnpack() {
  cp -r --no-preserve=mode $src source
  cd source
  cd * 2>/dev/null || true
  for _f in *.sh; do chmod +x $_f; done
  mkdir -p $out/bin
}
defaultPatch() {
  for _f in fixes/*.patch $patches; do patch --no-backup-if-mismatch -p${patchLevel-1} -i $_f; done
}
defaultConfigure() { [[ ! -f configure ]] || sh configure --prefix=$out $configureFlags; }
defaultBuild() { [[ ! -f Makefile ]] || make prefix=$out PREFIX=$out $makeFlags; }
defaultInstall() { make prefix=$out PREFIX=$out $makeFlags $installFlags install; }
defaultFixup() {
  mkdir -p $out/share
  for _f in $out/@(man|doc); do cp -a $_f $out/share; rm -r $_f; done
  for _f in $out/sbin/*; do mv $_f $out/bin; done
  [[ ! -f COPYING ]] || install -Dm644 COPYING $out/share/licenses/$pname
  for _f in $(find $out); do
    if [[ ! -e $_f || $_f == *~ ]]; then
      rm $_f
    elif [[ $_f == $out/@(bin|libexec)/* && -f $_f && ! -L $_f ]]; then
      chmod +x $_f
      patchShebang $_f
    fi
  done
}

eval "$setupHooks"
for _phase in unpack patch configure build ${doCheck:+check} install fixup; do
  _custom=${_phase}Phase
  runHook pre${_phase^}
  eval "${!_custom-default${_phase^}}"
  runHook post${_phase^}
done
