# Flakes. Nix itself says whether one loads. Its outputs are then read here, with made-up inputs.
{ kit, candidate, ... }@tools:
let
  # Made-up inputs cannot enter a pure process, so here the flake's files lose what pure mode takes.
  pureScope = {
    import = importPurely;
    __findFile = _: name: throw "cannot look up '<${name}>' in pure evaluation mode";
    builtins =
      removeAttrs builtins [
        "currentSystem"
        "currentTime"
      ]
      // {
        import = importPurely;
        getEnv = _: "";
        nixPath = [ ];
      };
  };
  importPurely =
    file:
    if kit.hasInfix "^${toString candidate}" "^${toString file}" then
      scopedImport pureScope file
    else
      import file;

  flake = importPurely (kit.file "flake.nix");
  declaredInputs = flake.inputs or { };

  # Nix takes an argument of `outputs` for an input, and looks it up in the registry.
  inputNames = builtins.attrNames (
    removeAttrs (builtins.functionArgs flake.outputs // declaredInputs) [ "self" ]
  );

  purely =
    apply: continue:
    kit.probe
      {
        kind = "flake";
        inputs = inputNames;
        inherit apply;
      }
      (run: if run ? value then continue run.value else kit.fail "Nix refuses the flake: ${run.problem}");
in
{
  flake = offered: {
    inherit declaredInputs inputNames purely;
    inherit
      (import ./modules/systems (
        tools
        // {
          kit = kit // {
            importModule = importPurely;
          };
        }
      ))
      evalSystem
      homeManagerModule
      ;

    wellFormed = [
      (kit.equals "the inputs that are neither declared nor known" [ ] (
        builtins.filter (name: !(declaredInputs // offered) ? ${name}) inputNames
      ))
      (purely "builtins.attrNames" (_: true))
    ];

    outputs =
      let
        named = kit.lib.genAttrs inputNames (
          name: offered.${name} or (throw "the flake's input `${name}` cannot be fetched")
        );
        inputs = if kit.hasClosedPattern flake.outputs then named else offered // named;
        outputs = flake.outputs (inputs // { inherit self; });
        self = outputs // {
          _type = "flake";
          inherit inputs outputs;
          outPath = toString candidate;
          sourceInfo = { inherit (self) outPath; };
          lastModified = 0;
          lastModifiedDate = "19700101000000";
        };
      in
      outputs;
  };
}
