{ mkLegacy, site }:
mkLegacy {
  pname = "sshconf";
  version = "8.1";

  hosts = [
    "git"
    "ci"
  ];
  installPhase = ''
    mkdir -p $out/etc
    for host in $hosts; do
      echo "Host $host\n  HostName $host.${site.domain}" >> $out/etc/ssh_config
    done
    touch $out/etc/known_hosts
  '';
}
