final: prev: {
  jdk = final.jdk17;
  cacert = prev.cacert.override { extra = [ "company-root" ]; };
  house-lint = final.writeScript {
    name = "house-lint";
    strict = false;
    text = "${final.shellcheck}/bin/shellcheck -x \"$@\"";
  };
}
