"""Numbers that a state gives to a person."""

from vault.screening.patterns.numbers import Number, stdnum

_NINE = r"\d{3}[ .-]?\d\d[ .-]?\d{4}"


def _digits(least: int, most: int | None = None) -> str:
    return rf"\d(?:[ ./-]?\d){{{least - 1},{(most or least) - 1}}}"


def _national(module: str, labels: str, shape: str, alone: str = "") -> Number:
    return Number("national id number", labels, shape, stdnum(module), alone)


def _tax(module: str, labels: str, shape: str) -> Number:
    return Number("personal tax number", labels, shape, stdnum(module))


_FISCAL_CODE = r"[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]"
_CURP = r"[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d"

NUMBERS = [
    Number(
        "social security number",
        "ssn, s s n, ss#, ss no, ss number, social security, soc sec, seguro social",
        _NINE,
        alone=r"(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}",
    ),
    Number("social security number", "social", _NINE, near=r"(?:my|his|her|your|their|'s) social(?! ?media)"),
    Number("personal tax number", "itin, tin, taxpayer, tax id, tax identification", _NINE),
    Number("social insurance number", "sin, nas, assurance sociale", _digits(9), stdnum("luhn")),
    Number("social insurance number", "social insurance", _digits(9)),
    Number(
        "national insurance number",
        "national insurance, nino, ni",
        r"[a-z]{2}[ -]?\d\d[ -]?\d\d[ -]?\d\d(?:[ -]?[a-d])?",
        alone=r"[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z] \d\d \d\d \d\d [A-D]",
    ),
    Number(
        "passport number",
        "passport, passeport, pasaporte, passaporte, passaporto, reisepass, reisepassnummer, passnummer, "
        "paspoort, paspoortnummer, paszport, paszportu, паспорт, паспорта, パスポート, 旅券番号, 护照, 여권",
        r"(?=(?:[a-z -]{0,4}\d){3})(?:(?-i:[A-Z]{1,2})[ -]?\d{6,8}|\d\d ?\d\d \d{6}|\d{3} \d{3} \d{3}"
        r"|\d{7,10}|(?=\d*[a-z])[a-z\d]{8,9})",
        # The machine-readable lines of the photo page.
        alone=r"(?:P[A-Z<]{43}\s{1,2})?[A-Z\d<]{9}\d[A-Z<]{3}\d{7}[MF<]\d{7}[A-Z\d<]{15}\d",
    ),
    Number(
        "driving licence number",
        "driver s license, driver s licence, driver license, driver licence, driving licence, driving license, "
        "driver s lic, dl#, dl no, dl number, dln, cdl, führerschein, führerscheinnummer, permis de conduire, "
        "licencia de conducir, carnet de conducir, patente di guida, rijbewijs, cnh, 運転免許, 驾驶证",
    ),
    Number("driving licence number", "license, licence", near=r"\b(?:dmv|dvla|driv|rental car|car rental)"),
    Number("driving licence number", "license, licence, driver s license, driver license", r"wdl[a-z\d]{9}"),
    Number("driving licence number", "dl", r"(?-i:[A-Z])\d(?:-?\d){6,13}|\d{8}"),
    Number(
        "national id number",
        "national id, national identity, national identification, identity card, identity number, id card number, "
        "state id, government id, personal identity, citizen id, resident id, emirates id, green card, uscis number, "
        "uscis #, alien number, alien registration, residence permit, known traveler, global entry, military id, "
        "voter id, personalausweis, ausweisnummer, personalausweisnummer, carte d identité, carta d identità, cédula, "
        "cartão de cidadão, hkid, nric, cnic, sozialversicherungsnummer, rentenversicherungsnummer, seguridad social, "
        "снилс",
    ),
    Number("personal tax number", "tax file number, taxpayer reference, steuernummer, numéro fiscal"),
    Number("national id number", "fin", r"[fgm]\d{7}[a-z]"),
    _tax("au.tfn", "tfn", _digits(8, 9)),
    _tax("de.idnr", "steuer id, steueridentifikationsnummer, identifikationsnummer, idnr, tax id", _digits(11)),
    _tax("gb.utr", "utr", _digits(10)),
    _tax("in_.pan", "pan, permanent account number", r"[a-z]{5}\d{4}[a-z]"),
    _tax("nz.ird", "ird", _digits(8, 9)),
    _tax("pt.nif", "nif, contribuinte", _digits(9)),
    _tax("ru.inn", "инн", _digits(12)),
    _tax("ua.rntrc", "рнокпп, іпн", _digits(10)),
    _national("ar.dni", "dni", _digits(7, 8)),
    _national("at.vnr", "svnr, sv nummer", _digits(10)),
    _national("be.nn", "rijksregisternummer, registre national, numéro national, niss, insz", _digits(11)),
    _national("bg.egn", "egn, егн", _digits(10)),
    _national("br.cpf", "cpf", _digits(11), r"\d{3}\.\d{3}\.\d{3}-\d\d"),
    _national("ch.ssn", "ahv, avs", _digits(13), r"756\.\d{4}\.\d{4}\.\d\d"),
    _national("cl.rut", "rut", r"\d\d?\.?\d{3}\.?\d{3}-?[\dk]"),
    _national("cn.ric", "身份证, 身份證, 身份号码, chinese id, id card", r"\d{17}[\dx]"),
    _national("cz.rc", "rodné číslo, birth number", _digits(9, 10)),
    _national("dk.cpr", "cpr", _digits(10)),
    _national("ee.ik", "isikukood", _digits(11)),
    _national("es.dni", "dni, nif, documento nacional", r"\d\d\.?\d{3}\.?\d{3}[ -]?[a-z]"),
    _national("es.nie", "nie, nif", r"[xyz][ -]?\d{7}[ -]?[a-z]"),
    _national("fi.hetu", "henkilötunnus, henkilötunnukseni, hetu", r"\d{6}[a-]\d{3}[a-y\d]"),
    _national(
        "fr.nir", "sécurité sociale, securite sociale, sécu, nir, insee, carte vitale, social security", _digits(15)
    ),
    _national("gr.amka", "amka, αμκα", _digits(11)),
    _national("hr.oib", "oib", _digits(11)),
    _national("id.nik", "nik, ktp", _digits(16)),
    _national("ie.pps", "pps, ppsn", r"\d{7} ?[a-w][a-z]?"),
    _national("il.idnr", "teudat zehut, israeli id, תעודת זהות, תעודת הזהות", _digits(9)),
    _national("in_.aadhaar", "aadhaar, aadhar, uidai, आधार", _digits(12)),
    _national("is_.kennitala", "kennitala", _digits(10)),
    _national("it.codicefiscale", "codice fiscale, cf", _FISCAL_CODE, _FISCAL_CODE),
    _national("jp.in_", "マイナンバー, 個人番号, individual number, my number card", _digits(12)),
    _national("kr.rrn", "주민등록번호, 주민번호, rrn, resident registration", _digits(13)),
    _national("lt.asmens", "asmens kodas", _digits(11)),
    _national("mx.curp", "curp", _CURP, _CURP),
    _national("my.nric", "mykad, ic number", _digits(12)),
    _national("nl.bsn", "bsn, burgerservicenummer, sofinummer", _digits(8, 9)),
    _national("no.fodselsnummer", "fødselsnummer, fodselsnummer, personnummer", _digits(11)),
    _national("pl.pesel", "pesel", _digits(11)),
    _national("ro.cnp", "cnp, cod numeric personal", _digits(13)),
    _national("se.personnummer", "personnummer, personnr", _digits(10, 12)),
    _national("si.emso", "emšo, jmbg", _digits(13)),
    _national("th.pin", "บัตรประชาชน, เลขประจำตัวประชาชน, thai id", _digits(13)),
    _national("tr.tckimlik", "kimlik, tckn", _digits(11)),
    _national("za.idnr", "south african id, sa id, id number", _digits(13)),
]
