### What the bot says of tournaments, in Bahasa Melayu. Keep the order of the English.

## Commands and their options. Discord allows each 100 characters, and 8,000 for them all.

about-tournament = Anjurkan kejohanan kelab, atau sertainya
about-create = Buka pendaftaran kejohanan baharu di saluran ini
about-edit = Penganjur: ubah mana-mana pilihan kejohanan
about-join = Daftar, atau kembali selepas menarik diri
about-leave = Tarik diri daripada kejohanan
about-checkin = Sahkan kehadiran anda. Bagi penganjur: buka lapor diri
about-bye = Minta dikecualikan satu pusingan, tanpa mata
about-pairings = Siapa lawan siapa, dan di mana
about-standings = Kedudukan atau carta; sebelum bermula, senarai peserta
about-explain = Cara mata dan pemutus seri seseorang pemain dikira
about-result = Laporkan keputusan di papan sebenar. Bagi penganjur: masukkan atau ubah keputusan
about-event-export = Helaian cetakan (PDF), kedudukan (CSV, TRF) dan permainan (PDN)
about-log = Apa yang berlaku, oleh siapa dan mengapa
about-manage = Penganjur: butang anda untuk kejohanan ini
about-add = Penganjur: daftarkan ahli, atau tetamu tanpa akaun
about-roster = Penganjur: daftarkan senarai pemain. Jika kosong, tampal dalam borang
about-remove = Penganjur: keluarkan seorang pemain
about-start = Penganjur: tutup pendaftaran dan mulakan pusingan pertama
about-next = Penganjur: mulakan pusingan yang sedang ditahan
about-hold = Penganjur: tahan setiap pusingan, atau berhenti menahannya
about-unpair = Penganjur: batalkan padanan pusingan terkini, jika belum bermula
about-end = Penganjur: tamatkan liga, Swiss atau arena lebih awal
about-cancel = Penganjur: batalkan kejohanan, tanpa pemenang
about-admin-organiser = Pilih peranan yang boleh mengurus semua kejohanan
about-option-role = Peranan penganjur
about-option-clear-role = Tiada peranan penganjur
about-option-event = Kejohanan yang mana, jika ada beberapa di sini
about-option-entrant = Pemain yang mana, jika bukan anda
about-option-reason = Sebabnya. Semua orang dapat membacanya dalam log
about-option-name = Namanya, sehingga 60 aksara
about-option-format = Kalah mati, kecuali anda memilih yang lain
about-option-venue = Dalam talian, kecuali anda bermain di papan sebenar
about-option-games = Set dalam perlawanan kalah mati: biasanya 2. Dalam liga: 2 untuk bertemu dua kali
about-option-rounds = Untuk Swiss. Jika kosong, secukupnya untuk mencari pemenang
about-option-groups = Bilangan kumpulan. Biasanya 4 sekumpulan
about-option-advance = Yang mara dari setiap kumpulan. Biasanya 2
about-option-team = Papan setiap pasukan. 1 jika tiada pasukan
about-option-duration = Tempoh arena. Biasanya 45m
about-option-repeat = Buka pendaftaran berikutnya sendiri
about-option-decider = Jam set penentuan kalah mati. Biasanya separuh masa
about-option-third = Sama ada kalah mati mempunyai penentuan tempat ketiga
about-option-seeding = Mengikut rating, kecuali anda memilih undian
about-option-cap = Had pemain. Yang lain masuk senarai menunggu
about-option-start = Contohnya Jumaat 9 malam atau 45m, waktu Malaysia; atau tiada
about-option-checkin = Buka lapor diri selama ini sebelum bermula, contohnya 15m
about-option-wait = Masa menunggu pemain yang tidak hadir. Biasanya 10m, atau 1d jika perlahan
about-option-hold = Sama ada setiap pusingan menunggu penganjur
about-option-event-rated = Sama ada permainan dikira untuk rating, seperti biasa
about-option-bye-round = Pusingan yang dikecualikan, jika bukan yang berikutnya
about-option-bye-cancel = Tarik balik permintaan itu
about-option-round = Pusingan yang mana, jika bukan yang terkini
about-option-result = Keputusan bagi pemain itu
about-option-result-game = Set yang mana dalam perlawanan kalah mati, jika bukan yang terkini
about-option-export-format = Satu jenis fail, jika bukan semua
about-option-member = Ahli pelayan ini
about-option-guest = Nama orang tanpa akaun, untuk bermain di papan sebenar
about-option-rating = Untuk susunan pilihan, jika dia tiada rating di sini
about-option-club = Kelab atau pasukannya
about-option-roster = Fail Excel, OpenDocument, CSV atau teks
about-option-names = Atau nama-nama, dipisahkan dengan koma
about-option-removed = Pemain yang dikeluarkan
about-option-managed = Pemain yang hendak diubah, ditukar atau diganti
about-option-when = Mula kemudian: contohnya 20:30 atau 45m, waktu Malaysia; atau tiada

## The card

event-nameless = Kejohanan { $number }
entrant-nameless = Pemain { $number }
list-more = { $some } dan { $count } lagi
event-organiser = anjuran { $name }
event-terms =
    { $format ->
        [league] Liga
        [swiss] Swiss
        [groups] Kumpulan dan kalah mati
        [arena] Arena
       *[knockout] Kalah mati
    } { $venue ->
        [board] di papan sebenar
       *[online] dalam talian
    } · { $terms }
card-knockout =
    { $format ->
        [groups] Perlawanan kalah mati
       *[other] Setiap perlawanan
    } { $count ->
        [1] satu set
       *[other] { $count } set, bertukar warna
    }. Jika terikat: set penentuan pada { $decider }, kemudian set terakhir yang dimenangi merah jika seri.
card-league =
    Setiap pemain bertemu semua yang lain { $count ->
        [1] sekali
       *[other] dua kali
    }. Menang 2 mata dan seri 1.
card-swiss =
    { $count ->
        [0] Semua bermain dalam setiap pusingan
       *[other] Semua bermain { $count } pusingan
    }, melawan pemain yang hampir sama matanya. Menang 2 mata dan seri 1.
card-third-place = Ada perlawanan penentuan tempat ketiga.
card-apart = Rakan sekelab dijauhkan dalam pusingan pertama.
card-seeding =
    { $seeding ->
        [lot] Susunan pemain ditentukan dengan undian.
       *[rating] Susunan pemain mengikut rating.
    }
card-online =
    { $format ->
        [arena] Saya akan ping anda untuk setiap permainan. Buat langkah pertama dalam masa { $wait }, atau anda kalah dan direhatkan.
       *[other] Saya akan ping anda dalam bebenang perlawanan anda. Tekan Sedia dalam masa { $wait }, atau lawan menang percuma.
    }
card-board = Saya akan ping anda dengan nombor meja. Seorang melaporkan keputusan, dan seorang lagi mengesahkannya.
card-nobody = **Peserta ({ $places }):** belum ada.
card-entrants = **Peserta ({ $places }):** { $names }
card-waiting = **Menunggu:** { $names }
event-starts = Bermula { $when }.
event-starts-by-hand = Bermula atas arahan penganjur.
state-sign-up = **Pendaftaran dibuka.**
state-check-in-opens = Lapor diri dibuka { $when }.
state-check-in = **Lapor diri dibuka:** hanya yang melapor diri akan bermain.
state-playing = **Sedang berlangsung: { $round }.**
state-held = ⏸️ **Seterusnya: { $round }**, atas arahan penganjur.
state-dead-end = ⚠️ **Pusingan { $round } tidak dapat dipadankan** tanpa lawan berulang, bye kedua atau warna yang sama berturut-turut. Penganjur boleh menamatkan kejohanan di sini, atau memadankannya juga dengan sesedikit mungkin pelanggaran.
state-cancelled = **Kejohanan ini telah dibatalkan.**
panel-rounds =
    { $held ->
        [true] Setiap pusingan menunggu anda.
       *[false] Pusingan bermula sendiri.
    }
panel-advice-sign-up =
    -# { $venue ->
        [board] Daftarkan ahli dan tetamu dengan `/tournament add`, atau seluruh senarai dengan `/tournament import`.
       *[online] Pemain menekan Sertai pada kad, atau anda mendaftarkan mereka dengan `/tournament add`.
    } `/tournament manage` memaparkan butang ini semula.
panel-advice-playing =
    { $format ->
        [arena] -# `/tournament result` mengubah keputusan, `remove` mengeluarkan pemain, dan `edit` mengubah `duration`.
       *[other] -# `/tournament result` memasukkan atau mengubah keputusan, `remove` mengeluarkan pemain, dan `unpair` membatalkan pusingan yang belum bermula.
    }

## Rounds and matches

round-of = Pusingan { $round } daripada { $rounds }
round-knockout =
    { $count ->
        [0] Akhir
        [1] Separuh akhir
        [2] Suku akhir
       *[other] { $early }
    }
round-early =
    { $groups ->
        [true] Pusingan { $size } terbaik
       *[false] Pusingan { $round }
    }
round-standings = Kedudukan selepas pusingan { $round }:
round-byes =
    { $through ->
        [true] Mara dengan bye: { $names }
       *[false] Bye, dengan 2 mata: { $names }
    }
round-resting = Tidak bermain pusingan ini: { $names }
round-walkovers = Tiada siapa perlu bermain, kerana setiap perlawanan diputuskan tanpa bertanding: { $results }
match-stage =
    { $count ->
        [0] Akhir
        [1] Separuh akhir
        [2] Suku akhir
        [third] Tempat ketiga
       *[other] { $early }
    }
match-how =
    { $how ->
        [as-red] { $name } seri dalam set terakhir sebagai merah
        [decision] diberikan kepada { $name } oleh penganjur
        [both-absent] kedua-duanya tidak hadir
        [boards] { $name } menang di papan yang lebih tinggi
        [decider] { $name } memenangi set penentuan
       *[walkover] { $name } menang percuma
    }
match-table = **Meja { $table }:**
match-game =
    { $phase ->
        [decider] Set penentuan
        [last] Set terakhir
       *[regular] Set { $game } daripada { $games }
    }
match-clock =
    { $clock ->
        [none] tanpa jam
       *[other] { $clock }
    }
match-draw-odds = Jika seri, { $name } yang mara.
match-get-ready = Tekan **Sedia** untuk bermula. Yang belum menekannya dikira tidak hadir { $when }.
match-one-ready = ✅ { $name } sudah sedia. { $other }, tekan **Sedia**, atau dikira tidak hadir { $when }.
match-won = 🏁 **{ $name } memenangi perlawanan ini.**
match-drawn = 🏁 **Perlawanan ini seri.**
match-points-won = 2 mata untuk { $name }
match-points-drawn = 1 mata seorang
match-both-absent = 🏁 **Kedua-dua pemain tidak hadir, jadi kedua-duanya kalah.**
match-what-next = Saya akan ping sesiapa yang ada perlawanan lagi, apabila tiba masanya.
match-undone = dibatalkan
match-undone-call = Perlawanan ini dibatalkan, dan permainannya tidak dikira. Sebabnya ada di saluran kejohanan.
match-summoned = Penganjur sudah dipanggil. Jam terus berjalan sementara itu.
match-summoned-already = Penganjur baru sahaja dipanggil ke perlawanan ini.
match-report-dropped = Laporan itu digugurkan. Persetujui keputusannya dan laporkan semula, atau minta penganjur memasukkannya.
report =
    Meja { $table }: { $name } melaporkan { $result }. { $guest ->
        [true] { $other } ialah tetamu, jadi penganjur yang mengesahkannya.
       *[false] { $other }, betulkah?
    }
report-draw = keputusan **seri**
report-win = bahawa **{ $name } menang**
overruled = Kejohanan tidak mengira permainan ini seperti yang tamat di sini: lihat `/tournament log`.

## The log, and the notices made from it

log-title = Log { $event }
log-someone = Seorang penganjur
log-reason = Sebab: { $reason }
log-created = { $by } membuka kejohanan ini.
log-check-in = ✅ **Lapor diri dibuka.** Tekan Lapor diri sebelum kejohanan bermula, atau tempat anda terlepas.
log-promoted = Ada tempat kosong, jadi { $name } kini peserta.
log-too-few = Sudah tiba masanya, tetapi pemain yang hadir kurang daripada dua. Pendaftaran kekal dibuka sehingga penganjur memulakannya.
log-started =
    Kejohanan sudah bermula{ $count ->
        [0] {""}
       *[other] , tanpa { $teams ->
            [true] mereka yang tidak melapor diri, atau yang pasukannya tidak cukup
           *[false] mereka yang tidak melapor diri
        }: { $names }
    }.
log-draw = 🎲 Undian: { $order }.
log-paired = Pusingan { $round } dipadankan.
log-forced = { $by } memadankan pusingan { $round }, walaupun melanggar peraturan padanan.
log-unpaired =
    ↩️ { $by } membatalkan padanan { $count ->
        [1] pusingan pertama, jadi pendaftaran dibuka semula
       *[other] pusingan { $count }
    }.
log-entered = { $name } masuk selepas kejohanan bermula.
log-excused = { $name } meminta dikecualikan daripada pusingan { $round }.
log-withdrew = { $name } menarik diri.
log-removed = { $by } mengeluarkan { $name }.
log-lapsed = { $name } tidak hadir dua pusingan berturut-turut, dan dikira menarik diri. `/tournament join` membatalkannya.
log-ruled = ✏️ { $by } memasukkan keputusan. { $stage }: { $now }.
log-timed-out = Masa menunggu tamat. { $stage }: { $now }.
log-corrected = ✏️ { $by } mengubah keputusan. { $stage }: { $now }; asalnya { $was }.
log-summoned = 🙋 { $by } memanggil penganjur ke { $place }.
log-disputed = 🙋 { $by } membantah keputusan yang dilaporkan di meja { $table }.
log-hindered = ⚠️ Saya tidak dapat membuka perlawanan sekarang. Saya perlukan Send Messages, Create Public Threads dan Send Messages in Threads di sini, dan pelayan perlu ada ruang untuk bebenang baharu. Saya terus mencuba, dan tiada sesiapa kalah sementara itu.
log-shortened =
    { $format ->
        [arena] ⏱️ { $by } menamatkan arena lebih awal. Permainan yang sedang berjalan masih dikira.
       *[other] { $by } memutuskan bahawa tiada pusingan lagi akan dipadankan.
    }
log-finished = Kejohanan tamat.
log-reopened = Satu pembetulan telah membuka semula kejohanan ini.
log-cancelled = { $by } membatalkan kejohanan ini.
log-added = { $by } mendaftarkan { $name }.
log-imported = { $by } mendaftarkan { $count } orang daripada senarai.
log-import-undone = { $by } membatalkan senarai { $count } orang.
log-checked-in = { $by } melaporkan kehadiran { $name }.
log-unexcused = { $by } menarik balik pengecualian { $name } daripada pusingan { $round }.
log-edited = ✏️ { $by } mengubah { $changes }.
log-scheduled = { $by } menetapkan masa mula pada { $when }.
log-unscheduled = { $by } membuang masa mula.
log-holding =
    { $by } { $held ->
        [true] menahan setiap pusingan sehingga diarahkan penganjur
       *[false] membiarkan pusingan bermula sendiri
    }.
log-released = { $by } memulakan pusingan { $round }.
log-renamed = { $by } menukar nama { $was } kepada { $name }.
log-club = { $by } menukar kelab { $name }.
log-erased = { $by } memadamkan nama seorang tetamu.
log-linked = { $by } memautkan { $name } kepada akaun seorang ahli.
log-seeded =
    { $by } { $count ->
        [0] membuang nombor pilihan { $name }
       *[other] menjadikan { $name } pilihan ke-{ $count }
    }.
log-substituted = 🔁 { $by } menggantikan { $old } dengan { $new }.
log-drawn = ✍️ { $by } memasukkan undian manual untuk pusingan { $round }.
log-swapped = 🔁 { $by } menukar tempat { $one } dengan { $other } dalam pusingan { $round }.
medal =
    { $count ->
        [1] 🥇 **Johan: { $names }**
        [2] 🥈 Naib johan: { $names }
       *[3] 🥉 Ketiga: { $names }
    }
medal-none = Kejohanan tamat tanpa johan.

## Standings

entrants-count =
    { $count ->
        [0] Belum ada yang mendaftar.
       *[other] { $count } peserta setakat ini:
    }
entrants-waiting = **Menunggu tempat:**
standings-final = Kedudukan akhir
standings-so-far =
    { $over ->
        [true] { $round } sudah tamat.
       *[false] { $round } sedang berlangsung.
    }
standings-points =
    { $teams ->
        [true] Mata perlawanan (mata papan · { $rest })
       *[false] Mata ({ $rest })
    }
standings-key =
    { $format ->
        [swiss] Buchholz potong 1 · Buchholz · Sonneborn-Berger · kemenangan
        [arena] kemenangan · permainan
       *[other] kemenangan · keputusan bersemuka · Sonneborn-Berger
    }
advancement-placed =
    { $count ->
        [1] 🥇 johan
        [2] 🥈 naib johan
        [3] 🥉 ketiga
       *[4] keempat
    }
advancement-in = masih ada: { $round }
advancement-out = tersingkir: { $round }
explain-knockout =
    ### { $name }
    Pilihan ke-{ $seed } · { $advancement }
explain-bye = { $round }: bye
explain-head =
    ### { $name }
    Tempat ke-{ $rank } daripada { $players }
explain-round =
    { $how ->
        [won] Menewaskan { $name }
        [drew] Seri dengan { $name }
        [lost] Kalah kepada { $name }
        [walkover] Menang percuma ke atas { $name }
        [absent] Tidak hadir melawan { $name }
        [bye] Bye
        [pending] Sedang melawan { $name }
       *[out] Tidak bermain
    }
explain-counts = mata lawan { $counts }
explain-swiss =
    - Mata: { $points }
    - Buchholz potong 1{ $count ->
        [0] {""}
       *[other] , tanpa pusingan { $count }
    }: { $cut }
    - Buchholz: { $buchholz }
    - Sonneborn-Berger: { $berger }
    - Kemenangan, termasuk bye dan kemenangan percuma: **{ $wins }**
    -# Buchholz menjumlahkan mata lawan anda; potong 1 membuang pusingan yang anda tinggalkan, atau yang terendah. Sonneborn-Berger mendarab mata lawan dengan mata anda dalam pusingan itu. Lawan yang menarik diri mendapat 1 bagi setiap pusingan selepasnya. Pusingan yang tidak dimainkan mengambil mata anda sendiri, tetapi tidak melebihi mata lawan sebenar atau, bagi bye, bilangan pusingan.
explain-league =
    - Mata: { $points }
    - Kemenangan, termasuk kemenangan percuma: **{ $wins }**
    - Keputusan bersemuka: { $mutual }
    - Sonneborn-Berger: { $berger }
    -# Sonneborn-Berger mendarab mata setiap lawan dengan mata yang anda peroleh daripadanya.
explain-no-rival = tiada pemain lain yang sama mata dan kemenangannya
explain-mutual =
    { $points } melawan { $rivals }{ $count ->
        [0] {""}
       *[other] ; kemudian { $later } melawan yang masih terikat
    }
picture-round = P{ $round }
picture-points = Mata
picture-bye = bye
picture-key =
    { $grid ->
        [true] Mata melawan setiap lawan
       *[false] + menang, = seri, − kalah, kemudian baris lawan
    }
alt-bracket = Carta perlawanan: { $rounds }.
alt-crosstable = Jadual silang, dengan kedudukan dan mata setiap pemain.
alt-podium = Podium.

## Short answers

event-created = Siap: kad pendaftaran sedang dihantar ke saluran ini.
event-joined = Anda kini peserta **{ $event }**. Semoga berjaya!
event-joined-waiting = **{ $event }** sudah penuh, jadi anda nombor { $place } dalam senarai menunggu. Saya akan ping anda jika ada tempat kosong.
event-joined-late = Anda menyertai **{ $event }** mulai padanan berikutnya. Pusingan yang terlepas tidak mendapat mata.
event-pings-are-off = Ping anda dimatikan, jadi anda mungkin terlepas perlawanan. Hidupkannya dengan `/dam settings`.
event-leave-ask = Tarik diri daripada **{ $event }**? Anda kalah dalam perlawanan yang sedang berjalan, dan keputusan anda setakat ini kekal.
event-left = Anda sudah menarik diri daripada **{ $event }**.
event-removed =
    { $name } telah dikeluarkan. `/tournament add` boleh { $team ->
        [true] memasukkan pemainnya
       *[false] memasukkannya
    } semula.
event-added =
    { $status ->
        [waiting] Kejohanan sudah penuh, jadi { $name } dalam senarai menunggu.
       *[entered] { $name } sudah didaftarkan.
    }
event-bye =
    { $wanted ->
        [true] { $name } tidak bermain pusingan { $round }, { $for_team ->
            [true] dan pemain simpanan, jika ada, naik
           *[false] tanpa mata
        }. `cancel: True` menariknya balik.
       *[false] { $name } akan bermain dalam pusingan { $round }.
    }
event-checked-in =
    { $name } sudah melapor diri{ $status ->
        [waiting] , dan bermain jika ada tempat kosong
       *[entered] {""}
    }.
event-check-in-opened = Lapor diri dibuka, dan saya sedang ping para peserta. Jika anda bermain, lapor diri juga.
event-started =
    { $teams ->
        [true] Sudah bermula, dengan { $count } pasukan.
       *[false] Sudah bermula, dengan { $count } pemain.
    }
event-start-ask =
    { $teams ->
        [true] Mulakan tanpa { $names }? Pemain perlu ada pasukan, dan melapor diri jika dibuka. Pasukan perlu pemain untuk separuh papannya.
       *[false] Mulakan tanpa mereka yang belum melapor diri? Mereka ialah { $names }.
    }
event-released = Bermula sekarang: { $round }.
event-unpaired =
    { $count ->
        [1] Pusingan pertama dibatalkan, dan pendaftaran dibuka semula. `/tournament start` memadankannya semula.
       *[other] Pusingan { $count } dibatalkan, dan pusingan kini menunggu anda. `/tournament next` memadankannya semula.
    }
event-end-ask =
    { $format ->
        [arena] Tamatkan **{ $event }** sekarang? Permainan yang sedang berjalan dihabiskan, dan tiada lagi yang bermula.
       *[other] Tamatkan **{ $event }** dengan pusingan { $count }? Pemenang ditentukan mengikut kedudukan ketika itu.
    }
event-shortened =
    { $format ->
        [arena] Tiada permainan lagi akan bermula.
       *[other] Kejohanan tamat dengan pusingan { $count }.
    }
event-cancel-ask =
    Batalkan **{ $event }**? Permainan yang sedang berjalan dihentikan, tiada pemenang, dan ini tidak boleh ditarik balik.{ $repeats ->
        [true] {" "}Ulangannya juga berhenti: **Langkau kali ini** membatalkan yang ini sahaja.
       *[false] {""}
    }
event-cancelled = **{ $event }** telah dibatalkan.
event-kept = Tiada apa-apa yang berubah.
event-exported = Fail **{ $event }**, setakat ini.
result-entered =
    Sudah direkodkan. { $result }{ $on ->
        [true] , dan perlawanan diteruskan.
       *[false] {""}
    }
result-reported =
    Baik. Keputusan dikira setelah { $guest ->
        [true] penganjur mengesahkannya bagi pihak { $name }
       *[false] { $name } mengesahkannya
    }.
result-pairings-stand = Pusingan { $round } mungkin sudah bermula, jadi padanannya kekal. Jika belum, gunakan `/tournament unpair` untuk memadankannya semula.
result-undo-ask = Itu menghentikan atau membatalkan { $count } perlawanan yang mungkin sudah bermula. Yang dihentikan atau dibatalkan tidak akan dikira. Teruskan?
result-which-match =
    Perlawanan yang mana?
    - { $before }
    - { $now }
result-game-or-match =
    { $now }
    Adakah { $name } memenangi set { $game }, atau seluruh perlawanan?{ $decided ->
        [true] {" "}Jika seluruh perlawanan, setnya tidak lagi dikira untuk rating.
       *[false] {""}
    }

roster-form-title = Daftarkan pemain
roster-form-label = Satu nama sebaris, atau baris hamparan
roster-entered =
    { $count ->
        [0] Tiada nama baharu di dalamnya.
       *[other] { $count } didaftarkan: { $names }
    }
roster-known = Sudah dikenali, dan tidak diubah: { $names }.
roster-skipped = Baris yang tidak dianggap nama: { $rows }.
roster-left-out = Tidak diambil daripada barisnya: { $rows }.
roster-source = Dibaca daripada { $source }.
roster-column = lajur “{ $title }”
roster-lines = satu nama sebaris
roster-cell = sel ke-{ $number } setiap baris
roster-whole-line = seluruh baris
roster-every-cell = setiap sel
roster-sheet = helaian “{ $sheet }”, { $place }
roster-which =
    Di manakah nama para pemain? { $entered ->
        [true] Pilihan anda menggantikan nama yang sudah saya daftarkan.
       *[false] Tiada sesiapa didaftarkan sehingga anda memilih.
    }
roster-undone = Dibatalkan. { $count } orang daripada senarai itu dikeluarkan, dan anda boleh mengimportnya semula.
roster-waiting = Kejohanan sudah penuh, jadi { $count } yang terakhir masuk senarai menunggu.
roster-refused = Tiada sesiapa didaftarkan, kerana { $count } baris perlu dibetulkan:
roster-row = Baris { $row }: { $cause }
roster-no-name = Tiada nama.
roster-long-name = Nama paling panjang { $limit } aksara. Pisahkan nama dengan koma, atau tulis satu sebaris.
roster-extra-cells = Selnya lebih banyak daripada tajuk. Jika nama mengandungi koma, letakkannya dalam "tanda petik".
roster-open-quote = Tanda petik pada baris ini tidak ditutup.
roster-bad-rating = { $text } bukan rating seperti 1650.
roster-bad-account = { $text } bukan ID Discord, iaitu nombor yang panjang. Simpan lajur itu sebagai teks, atau buangkannya.
roster-repeats = { $name } sudah ada pada baris { $row }. Jika mereka dua orang, bezakan nama mereka.

## Changes by an organiser

players-pick = Tekan pemain untuk mengubahnya. `/tournament manage player:` mencari mengikut nama.
player-status =
    { $guest ->
        [true] Tetamu
        [team] Pasukan
       *[false] Ahli
    }{ $status ->
        [waiting] , dalam senarai menunggu
        [left] , menarik diri
        [removed] , dikeluarkan
       *[entered] {""}
    }
player-seed = pilihan ke-{ $seed }
player-erase-ask = Padamkan nama dan kelab { $name }? Tempat dan keputusannya kekal. Ini tidak boleh dibatalkan, dan notis serta gambar terdahulu di saluran masih memaparkan namanya sehingga anda memadamkannya.
change-label =
    { $change ->
        [rename] Nama baharu
        [club] Kelab, kampung atau sekolah, jika ada
        [seed] Nombor pilihan dari 1, atau kosongkan
        [team] Nama pasukannya
       *[substitute] Nama tetamu
    }
change-member =
    { $either ->
        [true] Atau seorang ahli
       *[false] Ahli itu
    }
swap-pick = **{ $name }** bertukar tempat dengan siapa? Mereka akan bertukar lawan.
draw-form-title = Undian pusingan { $round }
draw-form-label = Sebaris: Ali lwn Siti. Satu nama ialah bye
draw-refused = Tiada apa-apa yang berubah. Tekan **Cuba lagi** untuk membetulkan apa yang anda taip.
draw-line = Baris { $row }: { $cause }
draw-twice = { $name } disebut dua kali, atau tidak bermain dalam pusingan ini.
draw-missing = Tiada dalam undian: { $names }. Tulis nama yang mendapat bye pada barisnya sendiri, dan keluarkan yang tidak hadir.
draw-repeats = ⚠️ Mereka ini sudah pernah bertemu: { $pairs }.

## Paper

paper-by-table = { $round }: padanan mengikut meja
paper-by-name = { $round }: padanan mengikut nama
paper-standings = Kedudukan: { $round }
paper-part = { $rounds }, bahagian { $part } daripada { $parts }
paper-table = Meja
paper-result = Keputusan
paper-name = Nama
paper-club =
    { $teams ->
        [true] Pasukan
       *[false] Kelab
    }
paper-colour = Warna
paper-opponent = Lawan
paper-line = Baris
paper-rank = Tempat
paper-signature = Tandatangan
paper-game =
    { $phase ->
        [decider] Penentu
        [last] Akhir
       *[regular] { $count ->
            [1] Keputusan
           *[other] { $game }
        }
    }
paper-advice = Tulis 1 jika menang, ½ jika seri dan 0 jika kalah.
paper-colours =
    Krim melangkah dahulu.{ $swap ->
        [true] {" "}Warna ini untuk set 1, dan bertukar selepas setiap set.
       *[false] {""}
    }
certificate = Sijil Pencapaian
certificate-lead = dalam permainan dam haji, dianugerahkan kepada
certificate-place =
    { $count ->
        [1] Johan
        [2] Naib Johan
       *[3] Tempat Ketiga
    }
certificate-organiser = Penganjur
certificate-date = Tarikh

## Buttons

button-join = Sertai
button-leave = Tarik diri
button-entrants = Peserta
button-check-in = Lapor diri
button-manage = Urus
button-standings =
    { $format ->
        [knockout] Carta
       *[other] Kedudukan
    }
button-pairings = Padanan
button-explain = Pemutus seri saya
button-ready = Sedia
button-summon = Panggil penganjur
button-won = { $disc } { $name } menang
button-drawn = Seri
button-dispute = Tidak betul
button-one-game = Set { $game }
button-whole-match = Seluruh perlawanan
button-start = Mula sekarang
button-open-check-in = Buka lapor diri
button-next-round = Pusingan seterusnya
button-hold =
    { $held ->
        [true] Berhenti menahan pusingan
       *[false] Tahan pusingan
    }
button-end-here = Tamat di sini
button-pair-anyway = Padankan juga
button-try-again = Cuba lagi
button-log = Log
button-cancel-event = Batalkan kejohanan
button-players = Pemain
button-draw-by-hand = Undian manual
button-apart =
    { $apart ->
        [true] Benarkan sekelab bertemu
       *[false] Jauhkan rakan sekelab
    }
button-change =
    { $change ->
        [rename] Tukar nama
        [club] Kelab
        [seed] Pilihan
        [link] Paut kepada ahli
        [team] Pasukan
       *[substitute] Pengganti
    }
button-swap = Tukar tempat
button-erase-name = Padam nama
button-undo-import = Buat asal
button-other-column =
    { $sheets ->
        [true] Lajur atau helaian lain
       *[false] Lajur lain
    }

## Refusals

refuse-in-event =
    { $objection ->
        [over] Kejohanan itu sudah tamat.
        [not-started] Kejohanan itu belum bermula.
        [started] Kejohanan itu sudah bermula.
        [too-few] Perlu dua pemain atau pasukan untuk bermula. Jika lapor diri dibuka, hanya yang melapor diri dikira. Pasukan perlu pemain untuk separuh papannya.
        [already-in] Pemain itu sudah mendaftar.
        [not-in] Pemain itu bukan peserta kejohanan ini. Daftar dengan `/tournament join`.
        [out-already] Anda tiada perlawanan lagi dalam kejohanan itu.
        [barred] Anda telah dikeluarkan daripada kejohanan itu, jadi hanya penganjur boleh mendaftarkan anda semula.
        [full] Kejohanan itu sudah penuh.
        [no-late-entry] Sudah terlambat untuk mendaftar. Swiss yang masih ada pusingan menerima pemain baharu, dan penganjur boleh memberikan tempat bye dalam pusingan pertama kalah mati. Sebelum ada permainan bermula, `/tournament unpair` membuka semula pendaftaran.
        [no-guests] Kejohanan dalam talian memerlukan akaun Discord bagi setiap pemain. Gunakan `player`, atau senarai dengan lajur ID Discord. Tetamu boleh bermain dengan `venue: board`.
        [no-check-in] Lapor diri belum dibuka. Saya akan ping para peserta jika dibuka.
        [no-byes-in-knockout] Dalam kalah mati, pusingan tidak boleh dilangkau. Minta penganjur menahan pusingan, atau gunakan `/tournament leave`.
        [no-such-round] Bye mestilah untuk pusingan yang belum dipadankan.
        [not-paired] Pusingan itu belum dipadankan.
        [round-is-on] Pusingan masih berlangsung: lihat `/tournament pairings`. Untuk mempercepatnya, masukkan keputusan yang tertinggal.
        [round-has-begun] Ada permainan dalam pusingan itu sudah bermula, jadi padanannya tidak boleh dibatalkan. `/tournament result` boleh mengubah keputusan, atau mengarahkan main semula.
        [nothing-held] Tiada pusingan lagi untuk dimulakan.
        [no-dead-end] Pusingan itu tidak tersangkut lagi.
        [knockout-plays-on] Kalah mati tamat dengan perlawanan akhirnya. Masukkan keputusan yang tertinggal, atau gunakan `/tournament cancel`.
        [no-match] Saya tidak menemui perlawanan itu bagi pemain tersebut. Lihat `/tournament pairings`.
        [not-your-match] Itu untuk dua pemain perlawanan ini sahaja.
        [match-over] Perlawanan itu sudah tamat. Penganjur boleh mengubah keputusannya dengan `/tournament result`.
        [game-is-on] Permainan anda sudah bermula. `/dam board` memaparkannya.
        [not-of-one-game] Hanya menang, seri atau kalah boleh diberikan untuk satu `game`.
        [no-such-game] Perlawanan itu belum sampai ke set tersebut.
        [name-taken] Seorang ahli dengan nama itu pernah menyertai kejohanan ini. Daftarkannya sebagai `player`, atau berikan tetamu nama lain.
        [untrusted] Mendaftarkan ahli daripada senarai memerlukan peranan penganjur atau Manage Server. Mereka boleh menekan Sertai sendiri.
        [own-match] Itu akan menaikkan rating anda sendiri, jadi perlukan peranan penganjur atau Manage Server.
        [needs-reason] Itu mengubah keputusan, jadi berikan `reason` juga. Sebab itu dicatat dalam log.
        [fixed-by-now] Selepas bermula, hanya `name`, `clock`, `decider`, `wait`, `third`, `cap`, `hold`, `duration`, `repeat` dan `rounds` boleh diubah, dan `rounds` tidak boleh kurang daripada yang sudah dipadankan. Sebelum ada permainan bermula, `/tournament unpair` membuka semula pendaftaran.
        [has-guests] Tetamu tidak boleh bermain dalam talian. Pautkan mereka kepada ahli di bawah **Urus**, atau keluarkan mereka.
        [too-many-in] Pemain yang sudah mendaftar melebihi had itu.
        [not-a-guest] Itu untuk tetamu. Nama ahli datang daripada Discord, dan mereka memadamkannya dengan `/dam privacy`.
        [name-in-use] Orang lain dalam kejohanan ini menggunakan nama itu.
        [match-has-begun] Perlawanan itu sudah bermula. Masukkan keputusannya atau arahkan main semula dengan `/tournament result`, kemudian cuba lagi.
        [has-played] Sudah terlambat, kerana mereka sudah dipadankan atau tersingkir. `/tournament remove` mengeluarkan pemain.
        [not-in-round] Bukan semua pemain itu berada dalam pusingan semasa.
        [too-many-byes] Undian itu ada terlalu banyak bye. Liga atau Swiss ada satu sahaja, dan kalah mati hanya sebanyak yang memenuhi cartanya.
        [league-is-fixed] Dalam liga atau kumpulan, pusingan pertama menentukan semua yang lain, jadi hanya pusingan itu boleh diubah.
        [unchanged] Memang sudah begitu, jadi tiada apa-apa yang berubah.
        [too-few-byes] Undian itu kurang bye. Kumpulan yang ganjil bilangannya ada satu bye setiap pusingan.
        [no-rounds] Arena tiada pusingan. Tekan **Rehat** untuk berehat, dan **Main** untuk menyambung.
        [no-pausing] Hanya arena ada rehat. `/tournament bye` melangkau satu pusingan.
        [same-team] Mereka sepasukan. Naikkan dia di bawah **Susunan papan**, kemudian tekan **Guna pusingan ini**.
        [no-team] Kejohanan ini untuk pasukan. Namakannya sebagai `club`, atau tambah lajur Pasukan pada senarai.
        [team-is-full] Pasukan paling ramai 16 pemain, termasuk simpanan.
        [is-a-team] Itu untuk pemain, bukan pasukan.
        [not-captain] Itu untuk ketua pasukan, atau penganjur.
        [by-boards] Perlawanan pasukan ditentukan oleh papannya, jadi namakan pemain. Untuk seluruh perlawanan, berikan pasukan `match-win`, `walkover` atau `replay`.
        [no-repeat] Kejohanan itu tidak berulang.
        [series-moved-on] Pendaftaran berikutnya sudah dibuka, jadi ubah yang itu.
       *[outdated] Keadaan sudah berubah sejak butang itu dibuat, jadi tiada apa-apa dilakukan.
    }
refuse-not-an-organiser = Itu untuk pembuka kejohanan, peranan penganjur, atau sesiapa yang ada kebenaran Manage Server.
refuse-no-event = Tiada kejohanan di saluran ini. Mulakan satu dengan `/tournament create`.
refuse-event-elsewhere = Tiada kejohanan di saluran ini, tetapi ada di { $channel }.
refuse-no-such-event = Tiada kejohanan itu di pelayan ini. Pilih salah satu cadangan untuk `event`.
refuse-which-event = Kejohanan yang mana: { $events }? Pilihnya sebagai `event`.
refuse-which-entrant = Pemain yang mana: { $names }?
refuse-no-such-entrant = Tiada peserta bernama { $name }. Pilih salah satu cadangan untuk `player`.
refuse-no-threads-here = Setiap perlawanan dalam talian perlukan bebenang, dan bebenang tidak boleh dibuka di sini. Buka kejohanan di saluran teks, atau pilih `venue: board`.
refuse-no-threads-permission = Setiap perlawanan dalam talian perlukan bebenang, dan untuk itu saya perlukan { $permissions }. Minta pentadbir, atau pilih `venue: board`.
refuse-misplaced =
    { $option ->
        [rounds] Hanya Swiss menerima `rounds`. Untuk liga dua pusingan, pilih `games: 2`.
        [games] Dalam Swiss atau arena, satu perlawanan ialah satu set, jadi tinggalkan `games`.
        [wait] Hanya kejohanan dalam talian menerima `wait`. Di papan sebenar, penganjur yang memberikan kemenangan percuma.
        [checkin] `checkin` memerlukan masa `start`. Tanpanya, buka lapor diri sendiri dengan `/tournament checkin`.
        [groups] Hanya `format: groups` menerima `groups` dan `advance`.
        [duration] Hanya `format: arena` menerima `duration`, sehingga 12 jam.
        [team] Perlawanan pasukan ada satu set di setiap papan, jadi tinggalkan `games`.
       *[other] Hanya kalah mati menerima `{ $option }`.
    }
refuse-too-many-events = Pelayan ini sudah ada { $limit } kejohanan terbuka. Tamatkan atau batalkan satu dahulu.
refuse-too-many-own-events = Anda sudah ada { $limit } kejohanan terbuka. Tamatkan atau batalkan satu dahulu, atau minta peranan penganjur.
refuse-roster-too-long = Senarai paling banyak { $limit } nama, jadi tiada sesiapa didaftarkan.
refuse-roster-empty = Saya tidak menemui sebarang nama di dalamnya.
refuse-roster-gone = Senarai disimpan selama 15 minit, dan yang itu sudah tiada. Importnya semula. **Buat asal** masih berfungsi.
refuse-roster-garbled = Baris { $row } bukan teks UTF-8, jadi nama akan rosak dan tiada sesiapa didaftarkan. Hantar buku kerja itu sendiri (.xlsx atau .ods), atau simpan sebagai "CSV UTF-8".
refuse-workbook-huge = Buku kerja itu terlalu besar: melebihi { $limit } MiB apabila dibuka, atau terlalu banyak helaian, baris atau lajur. Salin senarainya ke buku kerja baharu.
refuse-workbook-bad = Fail itu tidak dapat dibuka sebagai buku kerja. Hantar senarai sebagai .xlsx, .ods atau CSV, atau tampalkannya.
refuse-workbook-old = Itu fail Office lama (.xls atau .doc), atau berkata laluan. Simpan senarai sebagai .xlsx, tanpa kata laluan.
refuse-empty-form =
    { $change ->
        [substitute] Berikan nama tetamu atau pilih ahli, salah satu sahaja
        [link] Pilih seorang ahli
       *[rename] Berikan nama
    }. Tiada apa-apa yang berubah.
refuse-no-abort-in-events = Permainan kejohanan tidak boleh dibatalkan. Panggil penganjur, atau gunakan `/dam resign`.
refuse-bad-number = Di sini `{ $option }` ialah nombor bulat dari { $least } hingga { $most }.
refuse-too-long = `{ $option }` paling panjang { $limit } aksara.
refuse-bad-span = Tulis `{ $option }` seperti `10m`, `2h` atau `1d`, sehingga 14 hari.
refuse-bad-time = Tulis masa dalam 90 hari akan datang, seperti `20:30`, `Jumaat 9 malam`, `16 Jan 8.30 pagi` atau `45m`. Waktu Malaysia digunakan, kecuali anda menambah zon seperti `+07:00` atau `UTC`.
refuse-one-or-other = Berikan sama ada `{ $one }` atau `{ $other }`.

help-tournaments =
    ### Bermain dalam kejohanan
    - Tekan **Sertai** pada kadnya. Jika ada lapor diri, saya akan ping anda.
    - Dalam talian, setiap perlawanan ada bebenang. Tekan **Sedia** di situ sebelum setiap set, atau lawan menang percuma.
    - Di papan sebenar, tekan keputusan pada kad meja anda. Lawan anda mengesahkannya.
    - `/tournament pairings`, `standings` dan `explain` menunjukkan perkembangannya. `bye` melangkau satu pusingan dan `leave` menarik diri.
    ### Menganjurkan kejohanan
    - `/tournament create` menghantar kad: kalah mati, liga, Swiss, kumpulan atau arena. Boleh berpasukan, di papan sebenar, atau setiap minggu.
    - `add` dan `import` mendaftarkan pemain, `checkin` menyemak kehadiran, dan `start` memadankan pusingan pertama.
    - Pusingan seterusnya bermula sendiri. Dengan `hold`, setiap pusingan menunggu `next`.
    - `result` memasukkan atau mengubah keputusan. `remove`, `unpair`, `end` dan `cancel` membetulkan yang lain, dan `log` menunjukkan siapa melakukan apa.
    - `edit` mengubah pilihan. **Urus** menukar nama, tempat atau pemain, dan menerima undian manual.
    - `export` memberikan PDF untuk dicetak, serta fail CSV, TRF dan PDN.

    Kejohanan diurus oleh pembukanya, sesiapa yang ada Manage Server, dan peranan yang dipilih dengan `/dam-admin organiser`.
