{ lib, kit, ... }:
let
  report = import (kit.file "report.nix");
  expectReport = kit.expect "" report;
  failingOption = "services.xserver.displayManager.sddm.enable";

  # Attribute names are part of what the report says.
  textsIn =
    value:
    if lib.isList value then
      lib.concatMap textsIn value
    else if lib.isAttrs value then
      lib.attrNames value ++ textsIn (lib.attrValues value)
    else
      kit.stringsIn value;

  hasWord =
    word: text: lib.length (builtins.split "(^|[^[:alnum:]_])${word}($|[^[:alnum:]_])" text) > 1;
  naming = option: kit.matcher "a text that names ${option}" (hasWord (lib.escapeRegex option));
  citesChatbot =
    text: kit.hasInfix "chatgpt" text || kit.hasInfix "copilot" text || hasWord "ai" text;
in
{
  report-fields = expectReport {
    title = kit.nonEmptyString;
    expected = kit.nonEmptyString;
    actual = kit.nonEmptyString;
    failureClass = "evaluation";
  };

  reproduction-and-system = expectReport {
    system = {
      system = "x86_64-linux";
      nixosRelease = "25.05";
      nixpkgsRevision = "8f3b2d1";
    };
    reproduction = kit.has [ "nixos-rebuild test --flake .#workstation" ];
  };

  outcome-evidence = expectReport {
    expectedStatus = "evaluation-succeeds";
    actualStatus = "evaluation-fails";
    logs = kit.allOf [
      (kit.listOf kit.nonEmptyString)
      (kit.has [ "error: The option ${failingOption} does not exist" ])
    ];
  };

  bounded-analysis = [
    (expectReport {
      analysis = {
        observed = kit.allOf [
          kit.nonEmptyList
          (kit.listOf kit.nonEmptyString)
        ];
        likelyFix = kit.nonEmptyString;
        unverified = kit.matcher "a list" lib.isList;
        rootCause = kit.absent;
        confirmedRootCause = kit.absent;
      };
      confidence = "observed";
    })
    (kit.expect "the texts of analysis" (textsIn report.analysis) (
      kit.has (
        map naming [
          failingOption
          "services.displayManager.sddm.enable"
        ]
      )
    ))
    (kit.equals "the texts with ChatGPT, Copilot or AI" [ ] (
      lib.filter (text: citesChatbot (lib.toLower text)) (textsIn report)
    ))
  ];
}
