"""Numbers that name a patient, or an insured person."""

from vault.screening.patterns.numbers import ANY, Number, stdnum

_TEN = r"\d{3}[ -]?\d{3}[ -]?\d{4}"
# Medicare's identifiers leave out the letters that look like digits.
_LETTER, _EITHER = "[AC-HJKMNP-RT-Y]", r"[AC-HJKMNP-RT-Y\d]"
_MBI = rf"[1-9]{_LETTER}{_EITHER}\d-{_LETTER}{_EITHER}\d-{_LETTER}{{2}}\d\d"
_INSURERS = (
    "aetna, cigna, anthem, humana, kaiser, blue cross, blue shield, bcbs, unitedhealthcare, united healthcare, uhc, "
    "tricare, bupa, molina, optum, medibank, ambetter, highmark, wellcare, krankenkasse"
)

NUMBERS = [
    Number(
        "medical record number",
        "mrn, mr#, medical record, medical records number, med rec, health record, patient id, patient number, "
        "patient no, patient #, patient identifier, patient record, patient account, chart number, chart no, chart #, "
        "hospital number, hospital no, hospital id, chi number, nhi, ihi, uhid, prescription number, prescription no, "
        "prescription #, rx number, rx #, rx no, patientennummer, numéro de patient, dossier médical, "
        "historia clínica, prontuário, 病历号, 患者番号",
    ),
    Number("nhs number", "nhs", _TEN, stdnum("gb.nhs")),
    Number("nhs number", "nhs number, nhs no", _TEN),
    Number(
        "medicare number",
        "medicare, medicare beneficiary identifier, mbi",
        r"\d[a-z][a-z\d]\d[ -]?[a-z][a-z\d]\d[ -]?[a-z]{2}\d\d",
        alone=_MBI,
    ),
    Number("medicare number", "medicare", r"[2-6]\d{3} ?\d{5} ?\d(?:[ /-]?\d)?|\d{3}-?\d\d-?\d{4}-?[a-z]\d?"),
    Number(
        "health insurance number",
        "medicare number, medicare id, medicaid, medi cal id, medi cal number, health insurance, medical insurance, "
        "dental insurance, health plan, health card, health number, health care number, insurance id, "
        "insurance number, insurance no, insurance #, insurance member, insurance card, insurance policy, insured id, "
        "ohip, ramq, phn, ehic, ghic, krankenversichertennummer, krankenversicherungsnummer, versichertennummer, "
        "versicherten nr, kvnr, assurance maladie, tarjeta sanitaria, tessera sanitaria, cartão sus, 保険証, 医保",
    ),
    # Gyms and libraries have members too.
    Number(
        "health insurance number",
        "member id, member number, member no, member #, membership number, membership no, subscriber id, "
        "subscriber number, subscriber #, policy number, policy no, policy id, policy #, group number, beneficiary id, "
        "enrollee id, recipient id",
        near=r"insur|health|medica|dental|pharmacy|copay|deductible|patient|\b(?:hmo|ppo|rx)|"
        + _INSURERS.replace(", ", "|"),
    ),
    Number("health insurance number", _INSURERS, rf"(?=(?:[a-z -]{{0,5}}\d){{7}}){ANY}"),
    Number("medical record number", "chi", _TEN),
]
