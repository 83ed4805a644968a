#!/bin/sh
# Installs Debian packages, as root, without starting the servers that they bring.
set -eu

# Packages ask this program before they start a service, and 101 means no.
policy=/usr/sbin/policy-rc.d

restore_policy() {
  rm -f "$policy"
  if [ -e "$policy.kept" ]; then mv "$policy.kept" "$policy"; fi
}

# Most containers have such a policy already.
if ! grep -qsx 'exit 101' "$policy"; then
  if [ -e "$policy" ]; then mv "$policy" "$policy.kept"; fi
  trap restore_policy EXIT
  trap 'exit 1' HUP INT TERM
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod 755 "$policy"
fi

export DEBIAN_FRONTEND=noninteractive
# One unreachable source fails the update, though the others may hold all that is needed.
apt-get update -qq || true
apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
