# What a new machine at each site is given when it first starts.
{
  lib,
  util,
  fleet,
}:
lib.mapAttrs (name: site: {
  inherit (site) region;
  userData = util.encoding.base64 (
    util.text.lines [
      "#cloud-config"
      "fqdn: new.${name}.${fleet.inventory.domain}"
      "package_upgrade: true"
      "ssh_pwauth: false"
      "runcmd:"
      "  - ip route add ${site.network} dev eth0"
      "  - fleet-agent enrol --site ${name} --region ${site.region}"
      "phone_home: { url: 'https://enrol.${fleet.inventory.domain}/${name}', tries: 10 }"
    ]
  );
}) fleet.inventory.sites
