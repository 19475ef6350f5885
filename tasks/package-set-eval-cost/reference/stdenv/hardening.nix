{
  lib,
  systems,
  hostPlatform,
  ...
}:
with lib;
let
  measures = [
    {
      name = "format";
      cflags = [
        "-Wformat"
        "-Werror=format-security"
      ];
    }
    {
      name = "stackprotector";
      cflags = [ "-fstack-protector-strong" ];
      on = [ "unix" ];
    }
    {
      name = "stackclash";
      cflags = [ "-fstack-clash-protection" ];
      on = [
        "linux+64bit"
        "freebsd+x86"
      ];
    }
    {
      name = "fortify";
      cflags = [ "-D_FORTIFY_SOURCE=2" ];
      on = [
        "linux+gnu"
        "darwin"
      ];
    }
    {
      name = "pic";
      cflags = [ "-fPIC" ];
      on = [
        "elf"
        "macho"
      ];
    }
    {
      name = "pie";
      cflags = [ "-fPIE" ];
      ldflags = [ "-pie" ];
      needs = "pic";
      optIn = true;
    }
    {
      name = "relro";
      ldflags = [
        "-z"
        "relro"
      ];
      on = [ "elf" ];
    }
    {
      name = "bindnow";
      ldflags = [
        "-z"
        "now"
      ];
      needs = "relro";
    }
    {
      name = "branches";
      cflags = [ "-mbranch-protection=standard" ];
      on = [ "arm+64bit+elf" ];
    }
    {
      name = "shadowstack";
      cflags = [ "-fcf-protection=full" ];
      on = [ "x86+linux" ];
      optIn = true;
    }
  ];
  supported = listToAttrs (
    map (measure: nameValuePair measure.name measure) (
      filter (measure: systems.matchesAny (measure.on or [ "all" ]) hostPlatform) measures
    )
  );
in
# "pie" asks for a measure and "-pic" declines one. The last word on each counts.
wishes:
let
  isOn = mapAttrs (
    name: measure:
    let
      wanted = foldl' (state: wish: wish == name || state && wish != "-${name}") (
        !(measure.optIn or false)
      ) wishes;
    in
    wanted && (!(measure ? needs) || isOn.${measure.needs} or false)
  ) supported;
  flags =
    kind:
    concatMap (measure: optionals (isOn.${measure.name} or false) (measure.${kind} or [ ])) measures;
in
{
  cflags = flags "cflags";
  ldflags = flags "ldflags";
}
