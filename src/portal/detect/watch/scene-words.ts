// The words of criminal forums and chats, in English and Russian. A star stands for any ending.

function words(list: string): string[] {
  return list.trim().split(/,\s*/);
}

export const SALE = words(`
  sell, selling, for sale, wts, auction, escrow, price, blitz,
  продам, продаю, продаем, продается, продаются, продажа, аукцион, гарант, блиц, цена`);

export const IDENTITY_PAPERS = words(`
  fullz, passport, passports, id card*, id scan*, national id*, driving licen*, driver licen*,
  drivers licen*, driver's licen*, ssn, ssns, kyc,
  паспорт*, сканы, снилс, фулк*, фулл*, водительск*, удостоверен*`);

export const ACCOUNTS = words(`
  account, accounts, accs, access, logins, credentials, logs, combolist*, combos, cookies, rdp, vpn,
  citrix, owa, domain admin,
  доступ, доступа, доступы, доступов, аккаунт*, акки, акков, учетк*, учетные записи, логи, дедик*`);

export const LEAK = words(`
  leak, leaks, leaked, leaking, dump, dumps, dumped, breached, stolen, exfiltrated, dox, doxed, doxx*,
  слив*, слил*, слит*, утечк*, дамп*, выкладыва*, выложил*, украден*, деанон*, пробив`);

export const PERSONAL_DATA = words(`
  personal data, personal details, personal information, pii, home address*, phone numbers, dob,
  date of birth, dates of birth, customer data*, customer records, patient data*, patient records,
  employee data*, employee records, staff list, user data*, medical records,
  персональн*, личные данные, фио, домашние адреса, номера телефонов, клиентов, пациентов,
  сотрудников`);

export const COMPANY_DATA = words(`
  confidential, internal, source code, documents, docs, contracts, database, databases, db, sql,
  backups, mailboxes, emails, blueprints,
  конфиденциальн*, внутренн*, исходник*, исходный код, документ*, договор*, база, базу, базы, бд,
  переписк*`);

export const FAKE = words(`
  fake, clone, cloned, impersonat*, posing as, pose as, pretending to be, lookalike,
  фейк*, поддельн*, клон, клоны, под видом, от имени`);

export const CHANNELS = words(`channel, channels, telegram group, bot, канал*, бот, бота, паблик*`);

export const PROFILES = words(`
  account, accounts, profile, profiles, handle, ceo, support agent, recruiter,
  аккаунт*, профил*, директор*, поддержк*`);

export const INTENT = words(`
  next target*, our target*, new target*, target list, targets for, will attack, will hit,
  going to attack, going to hit, you are next, looking for insider*, looking for an insider,
  insider wanted, insiders wanted,
  следующая цель, наша цель, наши цели, список целей, цели на, атакуем, будем атаковать,
  ищу инсайдер*, ищем инсайдер*, ищу сотрудника`);

export const DISRUPTION = words(`
  ddos*, deface*, tango down, tangodown, check-host, hacktivis*,
  ддос*, дудос*, дефейс*, положили, уложили, хактивист*`);

export const CRIME = words(`
  0day, sqli, rce, webshell, web shell, backdoor, phishing kit, phishlet, scampage, scam page,
  stealer, botnet, carding, cashout, checker, openbullet, bruteforce, otp bot, wtb, initial access,
  hacked, pwned,
  эксплоит*, эксплойт*, шелл*, фишинг*, стилер*, ботнет*, кардинг, обнал*, чекер, брут, брутфорс,
  взлом*, куплю доступ*`);
