{ pkgs }:
with pkgs // pkgs.lib // pkgs.upstream;
let
  all =
    foldl
      (
        built: line:
        let
          release = head (splitString " " line);
        in
        [
          (runCommand release
            {
              D = "$D";
              NIX_LDFLAGS = map (p: "-L${p}") built;
              FORGE_LOADER = "${loader}/bin/loader";
            }
            ''
              cp ${sources.${release}}/* .
              for word in ${removePrefix release line}
              do
                [[ $word = *=* ]] || word=--enable-$word
                flags+=" $word"
              done
              ${forge}/bin/forge --{prefix,datadir}=$D --{bindir,libdir}=$out $(sed -n 's/^option \(\S*\).*/--disable-\1/p' RECIPE) $flags
              cd $out
              rm -f kcc libasan.so *compare scanbus/{film,snmp}.so
              find ! -name '*.so' ! -perm -100 ! -name prelude.lk -delete
              find -empty -delete
            ''
          )
        ]
        ++ built
      )
      [ ]
      (
        splitString "\n" ''
          sealtls-1.1
          gatekeeper-1.21
          toolchain-12.3
          unidata-15.1 collation
          glyph-2.13 shaping
          zpack-1.3 compat
          sealtls-3.2 engines legacy ROOTS=$D --bindir=$out/b
          fetchit-8.6 idn ftp smtp
          pixel-6.9 tiff fax jpeg2000 builtin-colors text system-zpack
          shelfdb-3.44 fts unicode session shell
          lark-5.4 tls --bindir=$out/b
          folio-11.9 archival PROFILES=$D/pixel/icc
          inkjet-10.2 pcl escp FONTS=$D
          keepsafe-0.16 cloud
          orator-1.51 klatt VOICES=$D
          portal-2.4 manual DOCSMITH=true THEME=$D/theme ZONES=$D
          postie-1.8 transport-fetch nls
          readtext-5.3 MODELS=$D
          scanbus-1.3 usb network testing
          stripes-2.11 qr codabar ean''
      );

  releases = take 18 all;
  commands = import ./commands.nix (pkgs // { larkPath = _: "$D"; });
in
runCommand "scan"
  {
    sources = attrValues sources;
    manifest = strings.toJSON (
      map (p: {
        pname = getName p;
        version = getVersion p;
      }) releases
    );
    L = "[def][enr]";
    launcher = ''
      PATH=${concatMapStrings (p: "${p}:${p}/b:") releases} KEEPSAFE_DRIVER=${elemAt all 10}/libshelf.so
          ${toString (
            mapAttrsToList (name: command: "${name}(){ input=$(</dev/stdin);${command.script}};") commands
          )}
          ''${0##*/} "$@"'';
  }
  ''
    mkdir -p $out/{bin,etc,inkjet/cache}
    cd $out
    echo "$manifest" >etc/manifest.json
    set -f
    PYTHONPATH=${loader}/lib python3 -B ${./shrink.py} std/[jcdx] std/te report/[tm] sheet/w locale/{en,$L} web email codesign pixel/icc/[sG] pixel/t scanbus/firmware/[fa] sans/{R,Bo} serif/[RI] mono/O symbols/D readtext/configs dict/$L phonemes uni/.*/{ro,$L} {$L,it,osd}/ls portal/static doc/portal/$L theme/st doc/folio/x postie/tables Europe America Indian meta/l inkjet/{init,examples/p}
    cd bin
    echo "#!${runtimeShell} -e
    export {D,FONT_PATH,LARK_PATH}=$out $launcher" >scan
    chmod +x scan
    for name in pixel readtext folio stripes postie orator portal keepsafe ${toString (attrNames commands)}
    do
      ln -s scan $name
    done
  ''
