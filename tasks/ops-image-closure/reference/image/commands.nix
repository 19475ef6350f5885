# The station's own commands. Each script finds its standard input in $input.
{
  larkPath,
  coreutils,
  fetchit,
  inkjet,
  lark,
  larkmods,
  pixel,
  sealtls,
  shelfdb,
  toolchain,
  zpack,
  ...
}:
{
  station-print = {
    path = [
      inkjet
      pixel
    ];
    script = ''
      for driver; do
        inkjet "$driver" <<<"$input"
      done
    '';
  };

  station-report = {
    path = [
      lark
      shelfdb
    ];
    script = ''
      export LARK_PATH=${larkPath [ larkmods ]}
      shelf dump <<<"$input"
      lark run std/{csv,date,xml} report/{table,money} sheet/writer "''${@/#/locale/}" <<<"$input"
    '';
  };

  station-update = {
    path = [
      fetchit
      sealtls
      lark
    ];
    script = ''
      fetchit get http idn <<<"$input"
      seal verify <<<"$input"
      lark run std/json <<<"$input"
    '';
  };

  station-diagnose = {
    path = [
      lark
      toolchain
      zpack
    ];
    script = ''
      lark run std/template <<<"$input"
      lark https <<<"$input"
      zpack pack <<<"$input"
    '';
  };
}
