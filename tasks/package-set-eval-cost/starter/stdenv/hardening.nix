{
  lib,
  systems,
  hostPlatform,
  ...
}:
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
in
# "pie" asks for a measure and "-pic" declines one. The last word on each counts.
wishes:
let
  isOn =
    name:
    let
      measure = lib.findFirst (each: each.name == name) null measures;
      wanted = lib.foldl' (
        state: wish: if lib.removePrefix "-" wish == name then wish == name else state
      ) (!(measure.optIn or false)) wishes;
    in
    systems.matchesAny (measure.on or [ "all" ]) hostPlatform
    && wanted
    && (!(measure ? needs) || isOn measure.needs);
  flags =
    kind: lib.concatMap (measure: lib.optionals (isOn measure.name) (measure.${kind} or [ ])) measures;
in
{
  cflags = flags "cflags";
  ldflags = flags "ldflags";
}
