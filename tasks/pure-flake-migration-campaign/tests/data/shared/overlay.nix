final: prev: {
  jdk = final.jdk17;
  cacert = prev.cacert.override { extra = [ "company-root" ]; };
  house-lint = final.writeScript "house-lint" "${final.shellcheck}/bin/shellcheck -x \"$@\"";
}
