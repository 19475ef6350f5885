# Renders templates, and describes each file as its text and its dependencies, with store paths
# replaced by labels.
let
  lib = import <nixpkgs/lib>;
  inherit (import <project/template> { inherit lib; }) render;
  bare = builtins.unsafeDiscardStringContext;

  package =
    name: flavour: outputs:
    derivation {
      inherit name flavour outputs;
      system = builtins.currentSystem;
      builder = "/no/such/builder";
    };
  one = package "tool-1.0" "plain" [ "out" ];
  twin = package "tool-1.0" "patched" [ "out" ];
  suite = package "g++-13" "plain" [
    "bin"
    "out"
    "dev"
  ];
  lookalike = package "g++-13-dev" "plain" [ "out" ];
  note = builtins.toFile "note" "some text";
  source = ./motd.txt;

  labels = {
    inherit
      one
      twin
      lookalike
      note
      source
      ;
    inherit (suite) bin out dev;
    recipe = one.drvPath;
    suiteRecipe = suite.drvPath;
  };
  paths = map (value: bare "${value}") (lib.attrValues labels);
  label = builtins.replaceStrings (paths ++ map baseNameOf paths) (
    map (name: "<${name}>") (lib.attrNames labels)
    ++ map (name: "<name of ${name}>") (lib.attrNames labels)
  );
  needsOf =
    text:
    lib.concatLists (
      lib.mapAttrsToList (
        path: uses:
        lib.optional (uses.path or false) (label path)
        ++ lib.optional (uses.allOutputs or false) "all of ${label path}"
        ++ map (output: label (bare (import path).${output}.outPath)) (uses.outputs or [ ])
      ) (builtins.getContext text)
    );
  describe =
    template: values:
    lib.mapAttrs (_: text: {
      text = label (bare text);
      needs = lib.sort builtins.lessThan (needsOf text);
    }) (render template values);
in
{
  language =
    describe
      ''
        dropped {{ unused }}
        {{#if unused}}dropped{{/if}}{{#each x in unused}}{{#if x}}dropped{{/if}}{{/each}}
        {{#file plain}}
        {{! nothing }}
        {{ n }} {{ yes }} {{ no }} {{ set.inner }} {{ absent.too | default so be it }} {{! }}
        [{{ padded | trim }}]
        {{ quote | shell }} {{ list | join + }} {{ set | json }} {{ tag }} {{! }}
        {{ one.name | default none }}
        {{#each row in rows | lines}}
        {{#each cell in row | split .}}<{{ cell }}>{{/each}}|{{/each}}
        {{#if no}}{{ unused }}{{/if}}{{#if empty}}x{{/if}}{{#if absent}}x{{/if}}{{#if n}}zero{{/if}}
        {{/file}}
        {{#each n in list}}{{#if unused}}dropped{{/if}}{{! }}
        {{#if yes}}{{#file $n}}{{ n }}{{/file}}{{/if}}{{/each}}
        {{#if no}}{{#file never}}{{ unused }}{{/file}}{{/if}}
        {{#file lists}}{{ repeats | unique | json }} {{! }}
        {{ rows | lines | map split . | map join - | init | join + }} {{! }}
        {{ repeats | join : | split : | unique | join : }}{{/file}}
        {{#file records}}{{#each user in users | unique}}{{ user.text }}{{! }}
        {{ user.text.text | default ? }}{{/each}}{{#if blank | trim}}x{{/if}} {{! }}
        {{ users | json }}{{/file}}
        {{#file names}}{{ paths | map basename | json }}{{/file}}
        {{#file parts}}{{ marks | split .* | json }} {{ nothing | split , | json }}{{/file}}
        {{#file ends}}{{ crlf | lines | json }} {{ crlf | trim | json }}{{/file}}
        {{#file blanks}}
        {{ nothing | shell }}{{ nothing | default x }}{{#if nothing}}x{{/if}}{{/file}}
        {{#file nested}}{{ nested }} {{ nested | join , }}{{/file}}
        {{#file lazy}}
        {{ partly.good }} {{ partly.list | first }}{{#if partly.list}}!{{/if}}{{/file}}
      ''
      {
        inherit one;
        n = 0;
        yes = true;
        no = false;
        empty = [ ];
        set.inner = "in";
        padded = " \ta b\n";
        quote = "it's";
        list = [
          "p"
          "q"
        ];
        tag = "{{ n }}";
        rows = "a.b\n\nc.\n";
        repeats = [
          "b"
          "a\""
          "b"
          1
        ];
        users = [
          { text = "t"; }
          {
            text = "u";
            on = null;
          }
          { text = "t"; }
        ];
        nested = [
          "a"
          [
            "b"
            2
          ]
        ];
        blank = " ";
        nothing = "";
        paths = [
          "a/b/c"
          "a/b/"
          "/"
          "plain"
          ""
        ];
        marks = ".*é\\.*.*b.c.*";
        crlf = "\r\né\r\n\nb\r\n";
        unused = abort "a value that no tag asks for was evaluated";
        partly = {
          good = "good";
          bad = abort "a value that no tag asks for was evaluated";
          list = [
            "head"
            "tail"
          ];
        };
      };

  template =
    describe
      ''
        ${suite.out}
        {{#file one}}${one}/bin/x{{#if no}}${twin}{{/if}}{{! ${suite.dev} }}{{/file}}
        {{#file twin}}${twin}{{#each x in none}}${one}{{/each}}{{/file}}
        {{#file outputs}}-I${suite.dev}/include:${suite.bin}suffix{{/file}}
        {{#file lookalike}}${lookalike}{{/file}}
        {{#file sources}}${source} ${note}{{/file}}
        {{#file recipe}}${one.drvPath}{{/file}}
        {{#file recipe-file}}
        ${builtins.unsafeDiscardOutputDependency suite.drvPath} ${suite.out}{{/file}}
        {{#file arguments}}{{ absent | default ${twin}/x }} {{ no | default ${one} }} {{! }}
        {{ none | join ${note} }}{{/file}}
        {{#file loop}}
        {{#each x in absent | default ${one}:${twin} | split :}}{{ x }};{{/each}}{{/file}}
        {{#file mapped}}{{ gaps | map default ${one} | join : }}{{/file}}
        {{#file links/${builtins.substring 44 4 "${one}"}}}named{{/file}}
        {{#file nothing}}text{{/file}}
      ''
      {
        no = false;
        none = [ ];
        gaps = [
          "x"
          null
        ];
      };

  values =
    describe
      ''
        {{#file package}}{{ one }} {{ set.dev }} {{ source }}{{/file}}
        {{#file trimmed}}{{ padded | trim | shell }}{{/file}}
        {{#file joined-and-trimmed}}{{ words | join , | trim }}{{/file}}
        {{#file escaped}}{{ quoted | shell }} {{ lined | json }}{{/file}}
        {{#file first}}{{ searchPath | split : | first }}{{/file}}
        {{#file joined}}{{ searchPath | split : | join , }}{{/file}}
        {{#file json}}{{ set | json }}{{/file}}
        {{#file condition}}{{#if one}}{{ padded | trim | basename }}{{/if}}{{/file}}
        {{#file cut}}{{ cut }}{{/file}}
        {{#file accented}}{{ accented | split : | map trim | join , }}{{/file}}
        {{#file slashed}}{{ slashed | basename }}{{/file}}
        {{#file printable}}{{ printable }}{{/file}}
        {{#each program in programs | lines}}
        {{#file $program | basename}}{{ program }}{{/file}}
        {{/each}}
        {{#file $cut}}named{{/file}}
      ''
      {
        inherit one source;
        set = {
          inherit (suite) dev;
          files = [ source ];
        };
        padded = " ${twin}/bin/x\n";
        words = [
          " a"
          one
          "b "
        ];
        accented = "éé ${one}\r\n:ü:${twin}é";
        slashed = "${one}/";
        quoted = "'${one}'";
        lined = "\n\t${twin}";
        searchPath = "${suite.bin}/bin:${suite.out}/bin:${one}/bin";
        programs = "${one}/bin/left\n${twin}/bin/right\n";
        cut = builtins.substring 44 4 "${one}";
        printable.__toString = _: "${twin}/lib";
      };

  reassembled =
    describe
      ''
        {{#file folder}}{{ program | split / | init | join / }}{{/file}}
        {{#file folders}}{{#each steps in programs | map split /}}{{! }}
        {{ steps | init | join / | shell }}{{/each}}{{/file}}
        {{#file given-in-parts}}{{ steps | join / }}{{/file}}
        {{#file hash-alone}}{{ hashThenName | join - }}{{/file}}
        {{#file cut-after-hash}}{{ program | split - | join - }}{{/file}}
        {{#file swapped}}{{ script | split ${one} | join ${twin} }}{{/file}}
        {{#file other-separator}}
        {{ program | split / | join : | split : | init | join / | json }}{{/file}}
        {{#file one-tag-each}}{{#each step in program | split /}}{{ step }}/{{/each}}{{/file}}
      ''
      {
        program = "${one}/bin/x";
        programs = [
          "${suite.dev}/bin/x"
          "${source}/y"
        ];
        steps = [
          builtins.storeDir
          (baseNameOf "${twin}")
          "bin"
        ];
        hashThenName = [
          (builtins.substring 0 43 "${twin}")
          twin.name
        ];
        script = "${one}/bin/x ${suite.bin}";
      };

  mereText =
    describe
      ''
        {{#file real}}${one} {{ twin }}{{/file}}
        {{#file label}}{{ oneLabel }}{{/file}}
        {{#file literal}}${bare twin.outPath}{{/file}}
        {{#file recipes}}${bare one.drvPath} ${bare suite.drvPath}{{! ${suite.out} }}{{/file}}
        {{#file beside-its-name}}{{ program | basename }} {{ twinLabel }}{{/file}}
        {{#file filtered}}{{ oneLabel | default ${one} | trim }}{{/file}}
        {{#file both}}{{ twinLabel }} {{ twin }}{{/file}}
        {{#file list}}{{ mixed | first }}{{/file}}
        {{#file flattened}}{{ mixed | join : | split : | first }}{{/file}}
        {{#file flattened-real}}
        {{ mixed | join : | split : | map split / | map join / | json }}{{/file}}
        {{#file repeated}}{{ realFirst | unique | join : }}{{/file}}
        {{#file keys}}{{ pairs | map split = | map first | join , }}{{/file}}
        {{#file joined-to-its-name}}{{ named | join = }}{{/file}}
        {{#file record}}{{ record | json }}{{/file}}
      ''
      {
        inherit twin;
        oneLabel = bare one.outPath;
        twinLabel = bare twin.outPath;
        program = "${twin}/bin/x";
        realFirst = [
          twin
          (bare twin.outPath)
        ];
        pairs = [
          "tool=${twin}"
          "${bare twin.outPath}=old"
        ];
        named = [
          (baseNameOf "${twin}")
          (bare twin.outPath)
        ];
        record = {
          name = baseNameOf "${twin}";
          was = bare twin.outPath;
        };
        mixed = [
          (bare twin.outPath)
          twin
        ];
      };
}
