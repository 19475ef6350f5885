set -ea
shopt -s nullglob dotglob extglob xpg_echo lastpipe
HOME=$PWD SOURCE_DATE_EPOCH=1 PATH=$PWD/bin:$PATH

cp -r $toolchain/* $1 .
chmod -R +w .
while read -r target old new; do
  [ ! -e $target ] || sed -Ezi "s~$old~$new~g" $(find $target -type f)
done <${0%/*}/edits
source helpers.sh

installData() { for file; do install -Dm644 $file $out/share/$pname/$file; done; }
ini() { grep -ioP "^$2\W+\K\w+" $1 | tail -1; }

eval "$setupHooks"
mkdir -p $out/{bin,share}
cd ${1##*/}
cd * || true
chmod +x . *.sh
runHook postUnpack
cat fixes/*.patch $patches | patch -p${patchLevel-1}

eval "$postPatch $preConfigure
${configurePhase-[ ! -f configure ] || sh configure --prefix=$out $configureFlags}
$postConfigure $preBuild
${buildPhase-[ ! -f Makefile ] || make $makeFlags}
$postBuild $preCheck $checkPhase $postCheck $preInstall
${installPhase-make prefix=$out PREFIX=$out $makeFlags \$installFlags install}
$postInstall"

[ ! -f COPYING ] || install -Dm644 COPYING $out/share/licenses/$pname
cd $out
for file in @(man|doc); do mv $file share; done
for file in sbin/*; do mv $file bin; done
find -xtype l -delete
for file in $(find @(bin|libexec) -type f); do chmod +x $file; patchShebang $file; done
runHook postFixup
