# Builds one of upstream's releases. `forgeFlags` go to Forge, after the folders.
{
  lib,
  stdenv,
  upstream,
}:
{
  pname,
  version,
  forgeFlags ? [ ],
  nativeBuildInputs ? [ ],
  ...
}@attrs:
stdenv.mkDerivation (
  {
    src = upstream.sources."${pname}-${version}";
    FORGE_LOADER = "${upstream.loader}/bin/loader";

    phases = "installPhase fixupPhase";
    installPhase = ''
      runHook preInstall
      mkdir -p $out
      (
        cd $src
        # Each release gets those of these switches that it knows.
        for flag in --disable-{http3,telnet,gssapi,crypto-native,jbig2,forms,javascript,x11,bitmap,woff,cjk,contrib,compile-inits,mount,selfupdate,vendored,readline,tk,tests,bytecode,profile,mbrola,pulse,raw,heif,display,hdri,directory,scripting,sourcemaps,keyring,training,legacy-engine,openmp,gphoto,fips,quic,rtree,video,all-symbologies,legacy-charsets,transliteration,archive,simd} --enable-{builtin-colors,system-zpack,transport-fetch,legacy,qr,codabar,ean,compat}; do
          [[ $(<RECIPE) == *"option ''${flag#--*-} "* ]] && forgeFlags+=" $flag"
        done
        forge --prefix=$out --bindir=''${!outputBin}/bin --libdir=''${!outputLib}/lib $forgeFlags
      )
      for output in $outputs; do
        [[ -e ''${!output} ]] || mkdir ''${!output}
      done
      runHook postInstall
      ${lib.optionalString (lib.elem pname [
        "typefaces"
        "zones"
        "readtext"
        "orator"
        "scanbus"
        "portal"
        "postie"
        "lark"
        "larkmods"
        "unidata"
        "pixel"
        "roots"
      ]) "(cd $out && python3 -BIS ${./slim.py} ${upstream.loader}/lib)"}
      # Files that no station command uses.
      cd $out
      rm -rf include bin/{kcc,docsmith,pixel-compare,fetchit-config,seal-rehash} \
        lib/{*.a,libasan.so,pkgconfig,scanbus/{film,snmp}.so} \
        lib/lark/{installer,lint,core/sys*,std/{unittest,pydoc,turtle}.lk,report/chart.lk,sheet/{fixtures,reader.lk}}
      rm -rf {lib/lark/locale,share/{locale,orator/dict,uni/*,doc/portal}}/{es,it,pt,ru,ja,zh,ko,th,nl,pl,uk,ta,eo,hacking}*
      rm -rf share/{man,completions,certdata.txt,ssl/distrusted,doc/{glyph,inkjet,pixel,scanbus,seal,typefaces,folio/manual.pdf},docsmith/{extras,theme/search.js},inkjet/examples/{tiger,escher,golfer}.ps,pixel/icc/{Adobe,ProPhoto,Fogra}.icc,portal/node_modules,readtext/best/{es,ru},scanbus/{patterns,firmware/{ls50,gt68,sm3840}.bin},fonts/{cjk,sans/{Italic,Light,Thin,Black}.ttf,serif/Bold.ttf,mono/Code.ttf,symbols/Emoji.ttf},zoneinfo/{Asia,Etc,posix,right,meta/backzone}}
      rmdir share/doc share 2>/dev/null || true
    '';
    dontPatchShebangs = true;
  }
  // attrs
  // {
    forgeFlags = lib.flatten forgeFlags;
    nativeBuildInputs = nativeBuildInputs ++ [ upstream.forge ];
  }
)
