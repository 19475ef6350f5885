# What a Nushell configuration does about a missing command.
{ lib }:
config:
let
  inherit (import ./syntax.nix { inherit lib; }) tokenise unquote;
  nu = import ./interpreter.nix { inherit lib; };

  text = builtins.unsafeDiscardStringContext config;
  tokens = tokenise text;
  configured = nu.run text nu.start;
  missing = "a-missing-command";

  fire =
    hook:
    let
      state = configured // {
        calls = [ ];
        value = null;
      };
    in
    if lib.isList hook then
      lib.concatMap fire hook
    else if lib.isString hook then
      (nu.run hook (
        state
        // {
          vars = state.vars // {
            cmd_name = missing;
          };
        }
      )).calls
    else if hook ? record then
      fire (hook.record.code or null)
    else
      (nu.call hook [ missing ] state).calls;

  isPath = word: lib.hasSuffix ".hooks.command_not_found" ".${unquote word}";
in
{
  inherit tokens;
  isSet = lib.any (
    pair: isPath pair.fst && pair.snd == "=" || pair.fst == "upsert" && isPath pair.snd
  ) (lib.zipLists tokens (lib.drop 1 tokens));
  passesCommandTo =
    program:
    lib.elem [ program missing ] (
      fire (
        nu.get configured.env [
          "config"
          "hooks"
          "command_not_found"
        ]
      )
    );
}
