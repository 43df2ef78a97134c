types:
  ticket:
    properties:
      urgent: {type: boolean, words: [asap, emergency], ask: "Is it urgent?"}
  hardware:
    is_a: ticket
    label: hardware fault
    properties:
      asset_tag: {type: text, words: [tag], ask: "What is the asset tag?"}
  laptop_fault: {is_a: hardware, words: [laptop, screen, keyboard]}
  printer_fault: {is_a: hardware, words: [printer, print, paper jam]}
  access:
    is_a: ticket
    label: access problem
    words: [log in, locked out]
    properties:
      email: {type: email, ask: "What is your work email?"}
  password_reset: {is_a: access, words: [password]}
  vpn_access: {is_a: access, label: VPN access, words: [vpn]}
  other_request:
    is_a: ticket
    words: [something else]
    properties:
      description: {type: text}
      callback: {type: contact, words: [call back]}
  contact:
    properties:
      name: {type: name}
      phone: {type: phone}
  platform: {}
  windows: {is_a: platform, words: [pc]}
  mac: {is_a: platform, words: [macbook]}
  linux: {is_a: platform}
  guide:
    properties:
      platform: {type: platform}
  wifi_guide: {is_a: guide, words: [wifi, wireless]}
  backup_guide: {is_a: guide, words: [backup, back up]}
instances:
  wifi_windows: {is_a: wifi_guide, about: Open the network tray and pick Office., properties: {platform: windows}}
  wifi_mac: {is_a: wifi_guide, about: Open the menu bar fan and pick Office., properties: {platform: mac}}
  wifi_linux: {is_a: wifi_guide, about: Run nmcli and pick Office., properties: {platform: linux}}
  backup_any: {is_a: backup_guide, about: Backups run by themselves every night.}
tasks:
  raise_ticket: {builds: ticket, confirm: false, words: [open a ticket, report, problem], ask: "What is going wrong?"}
  how_to: {finds: guide, words: [how do I, set up, instructions]}
