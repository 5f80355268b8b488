# The promissory notes. Each player has those with no `faction`, and their faction's. A note that does not
# return `after_use` lies face up until then. What a note does is in ../abilities.

notes:
- {id: ceasefire, name: Ceasefire, returns: after_use}
- {id: political_secret, name: Political Secret, returns: after_use}
- {id: support_for_the_throne, name: Support for the Throne, returns: on_activation, points: 1}
- {id: trade_agreement, name: Trade Agreement, returns: after_use}
- {id: stymie, name: Stymie, faction: arborec, returns: on_activation}
- {id: creuss_iff, name: Creuss IFF, faction: creuss, returns: after_use}
- {id: trade_convoys, name: Trade Convoys, faction: hacan, returns: on_activation}
- {id: research_agreement, name: Research Agreement, faction: jol_nar, returns: after_use}
- {id: cybernetic_enhancements, name: Cybernetic Enhancements, faction: l1z1x, returns: after_use}
- {id: war_funding, name: War Funding, faction: letnev, returns: after_use}
- {id: promise_of_protection, name: Promise of Protection, faction: mentak, returns: on_activation}
- {id: fires_of_the_gashlai, name: Fires of the Gashlai, faction: muaat, returns: after_use}
- {id: gift_of_prescience, name: Gift of Prescience, faction: naalu, returns: end_status_phase}
- {id: antivirus, name: Antivirus, faction: nekro, returns: on_activation}
- {id: raghs_call, name: Ragh's Call, faction: saar, returns: after_use}
- {id: tekklar_legion, name: Tekklar Legion, faction: sardakk, returns: after_use}
- {id: military_support, name: Military Support, faction: sol, returns: after_use}
- {id: acquiescence, name: Acquiescence, faction: winnu, returns: after_use}
- {id: political_favor, name: Political Favor, faction: xxcha, returns: after_use}
- {id: greyfire_mutagen, name: Greyfire Mutagen, faction: yin, returns: after_use}
- {id: spy_net, name: Spy Net, faction: yssaril, returns: after_use}
