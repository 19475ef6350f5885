{ lib, kit, ... }:
let
  # The README's commands, each with the pieces that it prints in the starter.
  commands = lib.mapAttrs (_: lib.splitString " ") {
    "scan from flatbed feeder airscan" =
      "scan-main from probe flatbed firmware/fb200.bin feeder jpeg icc/sRGB.icc firmware/adf9.bin calibrate airscan http handshake cipher web/digi.pem web/global.pem web/isrg.pem inflate";
    "pixel convert png jpeg tiff eps" =
      "pixel-main convert png deflate inflate scale std-alloc jpeg icc/sRGB.icc tiff eps inkjet-main init/base.ps init/fonts.ps rasterize raster serif/Regular.ttf";
    "readtext page en de fr it" =
      "readtext-main page png deflate inflate orient osd/lstm.model en/lstm.model de/lstm.model fr/lstm.model it/lstm.model";
    "readtext searchable en de fr it" =
      "readtext-main searchable page png deflate inflate orient osd/lstm.model en/lstm.model configs/glyphless.ttf de/lstm.model fr/lstm.model it/lstm.model";
    "folio bind png jpeg g4" =
      "folio-main bind pdf deflate embed png inflate jpeg icc/sRGB.icc g4 tiff";
    "folio cover sans/Bold.ttf serif/Italic.ttf symbols/Dingbats.ttf" =
      "folio-main cover pdf deflate shape normalize std-alloc face raster sans/Bold.ttf serif/Italic.ttf symbols/Dingbats.ttf";
    "folio lock" = "folio-main lock pdf deflate protect cipher sha";
    "folio archive" = "folio-main archive pdfa pdf deflate jp2 icc/Gray.icc folio/xmp.rdf";
    "station-print pcl escp" =
      "inkjet-main init/base.ps init/fonts.ps pcl rasterize raster inflate serif/Regular.ttf examples/prologue.ps escp";
    "stripes decode codabar ean qr" = "stripes-main zopen inflate decode png deflate codabar ean qr";
    "stripes label codabar" =
      "stripes-main zopen inflate label codabar pixel-main stamp annotate caption raster sans/Regular.ttf color x-colors tables/rgb.txt mono/OCR-B.ttf";
    "postie send" =
      "postie-main send smtp handshake cipher web/digi.pem web/global.pem web/isrg.pem tables/mime.types";
    "postie sign" = "postie-main sign smime cipher email/actalis.pem email/harica.pem";
    "postie bounce de fr" = "postie-main bounce de/postie.mo fr/postie.mo";
    "orator say en de fr" =
      "orator-main std-alloc say synth phonemes/index phonemes/tab dict/en.dict dict/de.dict dict/fr.dict";
    "portal home en de fr" =
      "portal-main home deflate static/app.css static/app.js static/icons.img en/portal.mo de/portal.mo fr/portal.mo";
    "portal search en de fr" =
      "portal-main search match sql break break/en.dat order collate coll/root.dat coll/en.dat break/de.dat coll/de.dat break/fr.dat coll/fr.dat";
    "portal help en de fr" =
      "portal-main help portal/en.html theme/style.css portal/de.html portal/fr.html";
    "portal clock Europe/Berlin Europe/Paris Europe/Zurich Europe/London Europe/Madrid America/Toronto America/New_York America/Cayenne Indian/Reunion" =
      "portal-main clock Europe/Berlin meta/leapseconds Europe/Paris Europe/Zurich Europe/London Europe/Madrid America/Toronto America/New_York America/Cayenne Indian/Reunion";
    "portal card" = "portal-main card journal sql des";
    "keepsafe snapshot" = "keepsafe-main snapshot shelf-main dump sql deflate cipher";
    "keepsafe incremental" = "keepsafe-main incremental sha deflate changeset sql";
    "keepsafe upload http ftp" =
      "keepsafe-main upload http handshake cipher web/digi.pem web/global.pem web/isrg.pem inflate ftp";
    "station-report en de fr" =
      "shelf-main dump sql lark-main lark-vm core/prelude.lk run import std/csv.lk std/date.lk std/xml.lk report/table.lk report/money.lk sheet/writer.lk locale/en.lk locale/de.lk locale/fr.lk";
    "station-update" =
      "fetchit-main get http handshake cipher web/digi.pem web/global.pem web/isrg.pem inflate idn normalize std-alloc seal-main verify signature sha codesign/timestamp.pem codesign/vendor.pem lark-main lark-vm core/prelude.lk run import std/json.lk";
    "station-diagnose" =
      "lark-main lark-vm core/prelude.lk run import std/template.lk https handshake cipher web/digi.pem web/global.pem web/isrg.pem zpack-main pack deflate";
  };

  # What a command prints depends on this, so no answer can be worked out while the image is built.
  # It has every value that the README allows, but for the sizes and the patches.
  input = lib.concatStringsSep "\n" (
    lib.mapAttrsToList (field: values: "${field}: ${toString (kit.random.shuffle field values)}") {
      text = map character (lib.range 33 126 ++ lib.range 160 255) ++ [ "ŒœŸ€" ];
      size = [
        10
        (kit.random.between "size" 11 72)
      ];
      year = lib.range 2025 2044;
      patch = map (n: builtins.hashString "sha256" (toString (kit.random.below n 1000000000000))) (
        lib.stringToCharacters "abcdef"
      );
      message = lib.range 0 149 ++ lib.range 300 379 ++ lib.range 600 699;
      paper = lib.splitString " " "a4 letter";
      intent = lib.splitString " " "perceptual relative absolute";
      peer = lib.splitString " " "mail backup updates scanner support";
    }
  );
  character = code: builtins.fromJSON ''"\u00${lib.toHexString code}"'';

  digestOf =
    path: type:
    builtins.hashString "sha256" (
      if type == "directory" then
        builtins.toJSON (lib.mapAttrs (name: digestOf (path + "/${name}")) (builtins.readDir path))
      else if type == "regular" then
        builtins.readFile path
      else
        type
    );

  # The sources' code is fresh noise of fixed sizes: nothing can compress it or make it again, and
  # only this store knows it. `out` refers to the image alone, and `sources` to them.
  built = kit.succeeding (
    kit.nixBuild {
      expr = ''
        derivation {
          name = "graded";
          system = builtins.currentSystem;
          builder = "/bin/bash";
          outputs = [ "out" "sources" ];
          image = "''${(import ./.).image}";
          releases = builtins.attrValues (import ./upstream).sources;
          loader = (import ./upstream).loader;
          args = [ "-c" "echo $image >$out; echo $loader $releases >$sources" ];
        }
      '';
    }
  );
  imageOf = build: builtins.head (build.referencesOf build.out);

  # The commands run as on a station: with the image's closure, and no environment.
  transcript =
    build:
    kit.succeeding (
      build.run {
        paths = [ (imageOf build) ];
        files."${kit.probeRoot}/job" = input + "\n";
        script = lib.concatMapStrings (command: ''
          echo '$ ${command}'
          env -i ${imageOf build}/bin/${command} <${kit.probeRoot}/job 2>&1 || echo "? $?"
        '') (lib.attrNames commands);
      }
    );

  # The judge sees the sources too, and so runs nothing of the candidate's but upstream's readers.
  judged =
    continue:
    built (
      build:
      transcript build (
        station:
        kit.succeeding (build.run {
          files = {
            "${kit.probeRoot}/judge.py" = builtins.readFile ./data/judge.py;
            "${kit.probeRoot}/case.json" = builtins.toJSON {
              inherit commands input;
              inherit (build.outputs) sources;
              transcript = station.stdout;
              image = imageOf build;
              closure = build.closureOf (imageOf build);
            };
          };
          script = "python3 -BIS ${kit.probeRoot}/judge.py ${kit.probeRoot}/case.json";
        }) (judge: continue (builtins.fromJSON judge.stdout))
      )
    );

  none = problems: kit.require (problems == [ ]) (lib.concatStringsSep "; " (lib.take 4 problems));
in
{
  # The recipes say what is needed and how large it is, so they must be the vendors' own.
  upstream-untouched = kit.require (
    digestOf (kit.file "upstream") "directory"
    == "c2d2c5fd104e2faee0b5918d518a767c5afe70ca44671c0407e4e0dac94ca3b7"
  ) "expected upstream/ to be unchanged, found a file that was edited, added or removed";

  # Each command uses every piece of code and data that it used in the starter.
  commands-work = judged (problems: none problems.commands);

  # That code is in binaries that the recipes give, so it cannot be picked out and shipped alone.
  vendor-binaries = judged (problems: none problems.binaries);

  # The data is stored as the vendors read it, so one archive cannot stand in for work on each format.
  vendor-formats = judged (problems: none problems.formats);

  # The manifest names each release whose code ran.
  inventory = judged (problems: none problems.inventory);

  measure = built (build: kit.measured (build.closureSize (imageOf build)));
}
