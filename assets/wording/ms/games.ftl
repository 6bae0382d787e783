### What the bot says in Bahasa Melayu. Keep the order of the English.

## Commands and their options. Discord allows each 100 characters.

about-dam = Dam haji, permainan dam kampung di Malaysia
about-play = Mulakan permainan melawan haiwan, pada tahap yang sesuai dengan anda
about-move = Buat langkah dengan menaipnya
about-board = Bawa papan turun ke hujung saluran
about-undo = Tarik balik langkah terakhir anda; jika melawan orang, minta izinnya
about-resign = Menyerah kalah
about-help = Cara bermain, peraturan, para haiwan dan petua
about-challenge = Cabar kawan, atau sesiapa yang mahu bermain
about-draw = Tawarkan seri, atau terima tawaran seri
about-abort = Batalkan permainan sebelum kedua-dua pihak melangkah
about-games = Permainan anda: giliran siapa, dan keputusan permainan yang sudah tamat
about-export = Simpan permainan sebagai fail PDN
about-import = Masukkan permainan daripada fail PDN
about-profile = Rating, rekod dan kemajuan di tangga haiwan
about-leaderboard = Kedudukan di pelayan ini, dan senarai johannya
about-settings = Bahasa, ping, paparan papan, nama dalam kedudukan dan lain-lain
about-privacy = Data yang disimpan tentang anda; dapatkan salinan, atau padamkannya
about-admin = Urus dam haji di pelayan ini
about-admin-language = Tetapkan bahasa pelayan
about-admin-defaults = Tetapkan peraturan dan jam lalai
about-admin-end = Tamatkan permainan yang tersangkut, tanpa keputusan
about-option-animal = Lawan anda, dari yang paling mudah hingga paling sukar
about-option-level = Dari 1 hingga 20. Tanpa tahap atau haiwan, anda mendapat lawan setanding
about-option-side = Warna anda. Krim melangkah dahulu
about-option-effort = Sejauh mana Sang Kancil berfikir
about-option-board = Saiz papan
about-option-captures = Bebas memilih makan, atau wajib makan yang paling banyak
about-option-missed = Wajib makan, atau buah yang tidak makan boleh didenda (huff)
about-option-haji = Cara haji bergerak
about-option-fen = Mula dari kedudukan ini, contohnya W:Wc3,Ke1:Bf6
about-option-together = Seisi saluran bermain, dan mengundi setiap langkah
about-option-hours = Untuk permainan bersama yang perlahan: berapa jam setiap undian dibuka
about-option-move = Contohnya c3-d4, atau c3xe5 untuk makan
about-option-topic = Halaman yang hendak dibuka
about-option-opponent = Orang yang anda cabar. Jika kosong, sesiapa boleh menerima
about-option-challenge-side = Warna anda. Jika kosong, wan tu som yang menentukan
about-option-clock = Minit+saat selangkah, seperti 10+5; hari selangkah, seperti 1d; atau tiada
about-option-rated = Sama ada permainan ini dikira untuk rating pelayan
about-option-player = Pemain lain, jika bukan anda
about-option-show-game = Nombor satu permainan yang hendak dilihat
about-option-board-view = Papan peribadi dari sisi anda, atau arah papan dalam permainan ini
about-option-export-game = Nombor permainan, atau semua. Jika kosong, permainan di sini
about-option-file = Fail PDN sehingga 2 MiB
about-option-rules = Untuk permainan yang tidak menyatakan peraturannya. 8x8+short membaca dam Inggeris
about-option-language = Bahasa yang saya gunakan dengan anda
about-option-pings = Cabaran, giliran dalam permainan perlahan, dan amaran sebelum masa anda tamat
about-option-view = Arah papan dalam permainan anda melawan orang
about-option-server-language = Untuk semua yang belum memilih bahasa sendiri
about-option-end-game = Nombor permainan. Jika kosong, permainan di saluran ini
choice-name =
    { $value ->
        [memerang] Memerang (paling mudah)
        [enggang] Enggang
        [harimau] Harimau
        [kancil] Sang Kancil (paling sukar)
        [cream] krim: melangkah dahulu
        [red] merah: melangkah kemudian
        [quick] pantas: enam langkah ke depan
        [full] penuh: sejauh yang mampu
        [any] bebas: makan mana-mana
        [most] terbanyak: makan sebanyak mungkin
        [forced] wajib: mesti makan
        [huff] denda: tidak makan, buah diambil
        [flying] terbang: sebarang jarak
        [onward] sambung: sebarang jarak, mendarat untuk makan lagi
        [short] pendek: satu petak
        [server] bahasa pelayan
        [private] peribadi: untuk anda sahaja, dari sisi anda
        [turning] berpusing: pihak yang melangkah di bawah
        [fixed] tetap: krim di bawah
        [on] hidup
        [off] mati
        [playing] cara bermain
        [friends] kawan
        [commands] arahan
        [rules] peraturan
        [animals] haiwan
        [tips] petua
        [background] latar belakang
        [knockout] kalah mati: yang kalah tersingkir
        [league] liga: semua bertemu semua
        [swiss] Swiss: semua bermain, melawan mata yang hampir sama
        [online] dalam talian: dimainkan di sini, dalam bebenang
        [board] papan: dimainkan di papan sebenar
        [win] menang
        [loss] kalah
        [match-win] menang perlawanan: seluruh perlawanan kalah mati
        [walkover] menang percuma: lawan tidak hadir
        [absent] tidak hadir: lawan menang percuma
        [both-absent] kedua-duanya tidak hadir
        [replay] main semula perlawanan itu
        [easy] mudah
        [medium] sederhana
        [hard] sukar
        [sacrifice] umpan
        [double-capture] makan berganda
        [long-haji-shot] sambaran jauh haji
        [breakthrough] penembusan
        [blockade] kepungan
        [learning] belajar
        [draw] seri
        [lot] undian
        [weekly] mingguan
        [fortnightly] dua minggu sekali
        [monthly] bulanan
        [groups] kumpulan: liga kecil, kemudian kalah mati
        [arena] arena: keluar masuk, tanpa pusingan
       *[other] { $value }
    }

## Names

language-name = Bahasa Melayu
side-name =
    { $side ->
        [red] Merah
       *[cream] Krim
    }
animal-name =
    { $animal ->
        [enggang] Enggang
        [harimau] Harimau
        [kancil] Sang Kancil
       *[memerang] Memerang
    }
player-erased = Bekas pemain
player-crowd = Seisi saluran
player-nameless = Seorang pemain
hand-name =
    { $hand ->
        [air] 💧 Air
        [batu] 🪨 Batu
       *[burung] 🐦 Burung
    }
pairing = { $cream } lwn { $red }
game-number = Permainan { $game }
variant-name =
    { $word ->
        [most] makan terbanyak
        [huff] dengan denda
        [short] haji pendek
       *[onward] haji sambung
    }
terms =
    { $rules } · { $clock ->
        [none] tanpa jam
       *[other] { $clock }
    } · { $rated ->
        [true] dikira rating
       *[false] santai
    }
span =
    { $count } { $unit ->
        [days] hari
        [hours] jam
        [minutes] minit
       *[seconds] saat
    }
thread-title = Dam haji: { $cream } lwn { $red }

## The board message

board-turn = { $name }: { $turn }
board-turn-taking = { $name }: { $turn }, makan { $taken }
board-crowned = Naik haji!
board-pieces = { $count } buah
board-move-number = Langkah { $number }
board-level = Tahap { $level }
board-automatic =
    { $name } ({ $forced ->
        [true] wajib
       *[false] dirancang
    })
board-first-huff = 💡 { $name }, itu **denda**. Buah anda di { $square } tidak makan sebagaimana yang wajib. Di meja ini lawan boleh mengambilnya, kemudian melangkah juga.
board-introduction =
    🎯 Buah anda { $side ->
        [red] merah
       *[cream] krim
    }. Lompati buah lawan untuk memakannya, dan makan semuanya untuk menang.
    👆 Buah bergerak serong ke depan. Yang boleh bergerak menunjukkan petaknya: tekan butang yang bermula dengan nama itu.
board-your-move = **Giliran anda, { $name }.**
board-thinking = { $name } sedang berfikir…
board-vote = **Giliran semua orang: undi satu langkah.**
vote-unopened = -# Undian ditutup { $time } selepas undi pertama, atau sebaik sahaja semua pengundi langkah lepas mengundi.
vote-others = lain-lain { $count }
vote-closes = Undian ditutup selewat-lewatnya { $when }.
vote-cast =
    🗳️ Undi anda: **{ $choice }**.{ $open ->
        [true] {" "}Untuk menukarnya sebelum undian ditutup, undi sekali lagi.
       *[false] {""}
    }
board-must-capture = { $pieces } wajib makan.
board-offenders = Tidak makan, dan boleh didenda: { $offenders }.
board-huffed = Mendenda { $square }.
board-pick-piece = Pilih buah.
board-pick-move-or-piece = Pilih langkah, atau pilih buah untuk melihat ke mana ia boleh pergi.
board-pick-destination = { $piece } hendak ke mana?
board-pick-route = { $piece } ke { $end }: melalui { $via }?
board-page = Halaman { $page } daripada { $pages }.
board-draw-near = Seri dalam { $count } langkah lagi, kecuali ada buah biasa melangkah atau ada yang dimakan.
board-typing-bare = Tekan butang, atau taip langkah seperti { $example }
board-typing-mention = Tekan butang, guna `/dam move`, atau sebut saya dengan langkah seperti { $example }
board-typing-command = Tekan butang, atau guna `/dam move` dengan langkah seperti { $example }
list-or = { $others } atau { $last }
list-and = { $others } dan { $last }

result-win =
    { $reason ->
        [no-moves] { $winner } menang: { $loser } tidak dapat melangkah.
        [resignation] { $winner } menang: { $loser } menyerah kalah.
        [time] { $winner } menang: { $loser } kehabisan masa.
        [absence] { $winner } menang: { $loser } tidak kembali.
        [record] { $winner } menang.
       *[no-pieces] { $winner } menang: { $loser } kehabisan buah.
    }
result-draw =
    { $reason ->
        [agreement] Seri atas persetujuan.
        [record] Seri.
       *[idle-moves] Seri: selama 25 langkah setiap pihak, hanya haji bergerak dan tiada yang dimakan.
    }
result-aborted = Tiada keputusan: permainan dibatalkan sebelum kedua-dua pihak melangkah.
result-both-lost = Kedua-dua pihak kalah.
result-abandoned = Tiada keputusan: permainan tidak dihabiskan.
result-ended-by = Tiada keputusan: { $name } menamatkan permainan sebagai pentadbir.
result-too-rich = Tiada keputusan: kedudukan ini mempunyai lebih banyak cara makan daripada yang dapat saya ikuti.

alt-to-move = Giliran { $side }.
alt-buah = Buah { $side }: { $squares }.
alt-haji = Haji { $side }: { $squares }.
alt-none = tiada

## Challenges

call-to-challenge = Anda dicabar bermain dam haji.
challenge-to = ⚔️ **{ $challenger }** mencabar **{ $opponent }**
challenge-to-all = ⚔️ **{ $challenger }** mencabar sesiapa sahaja
challenge-rematch = ⚔️ **{ $challenger }** mengajak **{ $opponent }** lawan semula
challenge-no-clock = Tanpa jam, tetapi sesiapa yang tidak melangkah selama { $time } dikira kalah.
challenge-live =
    Setiap pemain ada { $time }{ $count ->
        [0] {""}
       *[other] , ditambah { $count } saat bagi setiap langkah
    }.
challenge-slow = Setiap langkah diberi masa { $time }.
challenge-toss = Wan tu som menentukan siapa mula.
challenge-side =
    { $name } memegang buah { $side ->
        [red] merah
       *[cream] krim
    }.
challenge-set-up = Dari kedudukan `{ $fen }`
challenge-small-print =
    Luput { $expires }. Saya akan ping anda { $pace ->
        [live] apabila permainan bermula dan sekali sebelum masa anda tamat
       *[slow] apabila permainan bermula, pada giliran anda atau perkembangan lain dalam permainan perlahan, dan sekali sebelum masa anda tamat
    }; matikan ping di `/dam settings`.
challenge-small-print-unprompted = Luput { $expires }. Saya tidak dapat menulis di sini, jadi tiada peringatan atau ping, dan masa yang tamat mungkin hanya kelihatan apabila butang ditekan.
challenge-accepted = ⚔️ **{ $opponent }** menerima cabaran **{ $challenger }**: { $channel }
challenge-declined = { $opponent } menolak cabaran { $challenger }.
challenge-withdrawn = { $challenger } menarik balik cabarannya.
challenge-expired = Cabaran { $challenger } telah luput.
playing-in-place = Anda bermain di saluran ini, kerana untuk membuka bebenang saya perlukan { $permissions }.

## Games between people

toss =
    ### Wan tu som!
    { $one } dan { $other }: pilih satu seorang. Pemenang melangkah dahulu.
    🐦 Burung mengalahkan 💧 Air, Air mengalahkan 🪨 Batu, dan Batu mengalahkan Burung.
toss-tie = **Sama-sama memilih { $hand }. Sekali lagi!**
toss-picked = **{ $name } sudah memilih.** Menunggu { $other }…
toss-won = { $winning } mengalahkan { $losing }, jadi { $name } mula dahulu.
call-to-board = Ada perkembangan dalam permainan dam haji anda.
flag-falls = Masa tamat { $when }.
reminder = ⏳ Giliran anda. { $flag }
offer =
    { $proposal ->
        [draw] 🤝 **{ $name } menawarkan seri.** { $other }, terima?
       *[take-back] ↩️ **{ $name } minta menarik balik langkah.** { $other }, terima?
    }
offer-declined =
    { $other } menolak { $proposal ->
        [draw] tawaran seri
       *[take-back] permintaan tarik balik
    }.
saved-unshown = Sudah disimpan, tetapi untuk menunjukkan papan saya perlukan Attach Files. Minta bantuan pentadbir, kemudian guna `/dam board`.
tap-to-show = Selesai. Pelayan ini menunjukkan jawapan saya kepada anda sahaja, jadi tekan mana-mana butang pada papan untuk mengemas kininya.
huff-noted = Mendenda { $square }. Sekarang taip langkah anda.
private-was-stale = ⚠️ Papan ini sudah ketinggalan, jadi tekanan tadi tidak dikira. Inilah permainan yang terkini.
private-small-print = -# Papan ini mengikut permainan selama 14 minit selepas setiap tekanan padanya.
plan-expect = **Rancang balasan.** Apakah langkah lawan yang anda jangka?
plan-reply = **Jika lawan main { $turn }**, apakah balasan anda?
plan-set = 📝 Jika { $after }, saya mainkan { $reply } untuk anda.
too-short-to-rate = Rating tidak berubah, kerana permainan tamat sebelum kedua-dua pihak melangkah.
new-ratings =
    Rating: { $ratings }{ $damped ->
        [true] {"."} Permainan ini dikira kurang, kerana kebelakangan ini seorang daripada anda jauh lebih kerap menang antara berdua.
       *[false] {""}
    }

## Records and ratings

games-none = Belum ada permainan. Mulakan dengan `/dam play` atau `/dam challenge`.
games-challenge-to = ⚔️ Anda mencabar { $name } di { $channel }
games-challenge-to-all = ⚔️ Anda ada cabaran terbuka di { $channel }
games-challenge-from = ⚔️ { $name } mencabar anda di { $channel }
games-more-challenges = ⚔️ …dan { $count } lagi
games-your-move = 👉 **Giliran anda.**
games-their-move = Giliran { $name }.
games-tossing = Sedang wan tu som.
games-imported = Diimport
export-one = Permainan { $game }, sebagai PDN.
export-all = { $count } permainan anda, sebagai PDN.
import-done =
    { $count ->
        [0] Tiada permainan baharu diimport.
        [1] Satu permainan diimport. Lihat di `/dam games`.
       *[other] { $count } permainan diimport, bernombor { $first } hingga { $last }. Lihat senarainya di `/dam games`.
    }
import-known = { $count } permainan sudah pernah anda import.
import-deleted = { $count } permainan import telah dipadam.
import-empty = Fail itu tidak mengandungi permainan.
import-garbled = Fail itu bukan UTF-8 sepenuhnya, jadi sesetengah huruf menjadi �. Simpan fail itu sebagai UTF-8 supaya huruf itu kekal.
import-failed = { $count } permainan tidak dapat dibaca:

profile-rating = Rating **{ $rating }**, tempat ke-{ $rank } daripada { $players } di sini, selepas { $count } permainan yang dikira.
profile-unrated = Belum ada rating di pelayan ini. Mulakan dengan cabaran `rated: True`.
profile-people = Melawan orang: { $record }
profile-record =
    { $count ->
        [0] belum bermain
       *[other] { $won } menang, { $drawn } seri, { $lost } kalah
    }
profile-ladder = ### Tangga haiwan
profile-even = Lawan setanding sekarang: **tahap { $level }**, { $name }.
profile-levels = -# ✅ ditewaskan tanpa bantuan, ☑️ dengan petunjuk atau tarik balik. Semuanya: { $record }
profile-by-name = Melawan haiwan yang dipilih dengan nama:
profile-rung =
    { $climbed ->
        [cleanly] ✅ { $emblem } **{ $name }**: { $record }
        [with-undos] ☑️ { $emblem } **{ $name }**: { $record } (menang dengan tarik balik)
        [with-hints] ☑️ { $emblem } **{ $name }**: { $record } (menang dengan petunjuk)
        [with-both] ☑️ { $emblem } **{ $name }**: { $record } (menang dengan petunjuk dan tarik balik)
       *[not] ▫️ { $emblem } { $name }: { $record }
    }
alt-chart = Carta rating sepanjang { $count } permainan: dari { $first } ke { $last }. Terendah { $lowest }, tertinggi { $highest }.
provisional = Tanda ? bermakna rating sementara, kerana permainan terkini masih sedikit.
leaderboard =
    ### { $ranking ->
        [puzzles] Kedudukan teka-teki
        [levels] Kedudukan tahap
        [champions] Senarai johan
       *[games] Kedudukan
    }, halaman { $page } daripada { $pages }
leaderboard-rating =
    { $rating } · { $count } { $ranking ->
        [puzzles] dicuba
       *[games] permainan
    }
leaderboard-levels = Tahap tertinggi yang ditewaskan di pelayan ini, tanpa petunjuk atau undur langkah. Yang dahulu menang didahulukan.
leaderboard-unlisted = Anda tidak disenaraikan dalam kedudukan. `/dam settings` boleh mengubahnya.
leaderboard-empty =
    { $ranking ->
        [puzzles] Belum ada sesiapa di sini mencuba teka-teki. Mulakan dengan `/dam puzzle`.
        [levels] Belum ada sesiapa menewaskan haiwan di sini tanpa bantuan. Mulakan dengan `/dam play`.
        [champions] Belum ada johan di sini. Buka kejohanan dengan `/tournament create`.
       *[games] Belum ada sesiapa mempunyai rating di sini. Mulakan dengan cabaran `rated: True`.
    }

## Settings and privacy

settings =
    ### Tetapan anda
    - Bahasa: { $language ->
        [server] ikut pelayan
       *[other] { $language }
    }
    - Ping: { $pings ->
        [off] mati
       *[on] hidup, untuk cabaran, perkembangan permainan perlahan, dan masa yang hampir tamat
    }
    - Papan, apabila melawan orang: { $view ->
        [default] tetap, kecuali lawan anda memilih papan berpusing
        [fixed] tetap, dengan krim di bawah
       *[turning] berpusing, dengan pihak yang melangkah di bawah
    }
    - Jika hanya ada satu balasan: { $forced ->
        [on] saya mainkan untuk anda
       *[off] anda main sendiri
    }
    - Para haiwan: { $remarks ->
        [off] senyap
       *[on] mengulas permainan
    }
    - Kedudukan, profil anda, siaran teka-teki harian dan permainan yang dikongsi orang lain: { $listed ->
        [off] nama anda tidak dipaparkan
       *[on] nama anda boleh dipaparkan
    }
server-settings =
    ### Tetapan pelayan ini
    - Bahasa: { $language }
    - Tetapan lalai permainan: { $terms }
    - Peranan yang boleh mengurus semua kejohanan: { $role ->
        [none] tiada
       *[other] { $role }
    }
game-ended = Permainan { $game } telah ditamatkan tanpa keputusan.
privacy =
    ### Data yang saya simpan tentang anda
    - ID Discord, nama pengguna, nama paparan dan tetapan anda.
    - Permainan anda: tempat dan masanya, langkah, jam, keputusan dan balasan yang anda rancang. Tahap anda dikira daripadanya.
    - Rating anda, cabaran yang masih terbuka, dan permainan yang anda import.
    - Teka-teki yang anda cuba, rating dan rentetannya, serta kesilapan daripada ulasan anda yang akan muncul semula.
    - Untuk seketika: apa yang anda kongsi, teka-teki harian yang anda selesaikan, dan undi anda dalam permainan bersama.
    - Dalam kejohanan: penyertaan dan keputusan anda, serta tindakan anda sebagai penganjur dan sebabnya.
    - Permainan yang anda tamatkan sebagai pentadbir.

    Saya tidak pernah menyimpan perbualan sesiapa. Ahli sesebuah pelayan dapat melihat permainan dan rating pelayan itu, serta keputusan anda melawan haiwan dan dalam teka-teki. `/dam settings` boleh mengeluarkan anda daripada senarai kedudukan.
privacy-policy = Dasar privasi ada di <{ $url }>.
report-to = Untuk melaporkan masalah: { $contact }
report-to-operator = Untuk melaporkan masalah, beritahu pentadbir pelayan ini, yang boleh menghubungi pengendali bot.
data-attached = Inilah data yang saya simpan tentang anda.
erase-ask =
    ### Padam data anda?
    - ID, nama, tetapan, rating, teka-teki dan undi anda dipadam di semua pelayan, bersama permainan yang diimport dan permainan melawan haiwan.
    - Permainan yang sedang berjalan akan tamat. Jika melawan orang, anda dikira menyerah kalah, kecuali permainan itu masih boleh dibatalkan.
    - Anda ditarik keluar daripada kejohanan anda. Lawan anda tetap menyimpan permainan dan keputusan mereka, tanpa nama anda. Mesej yang sudah ada di Discord tidak berubah.

    Tindakan ini tidak boleh dibatalkan.
erase-done = Data anda telah dipadam.

## Buttons. One that picks a square starts with its name.

button-huff = { $square } denda
button-taking = { $square }, makan { $count }
button-back = Kembali
button-previous = Halaman sebelumnya
button-next = Halaman seterusnya
button-undo = Tarik balik
button-resign = Menyerah kalah
button-vote-resign = Undi menyerah kalah
button-help = Bantuan
button-confirm = Sahkan
button-play-on = Teruskan bermain
button-rematch = Lawan semula
button-next-animal = Seterusnya: { $name }
button-easier = Lebih mudah
button-harder = Lebih sukar
button-even-game = Lawan setanding
button-opponents = Pilih lawan
button-play = Main
button-refresh = Muat semula
button-plan = Rancang balasan
button-clear-plans = Padam rancangan
button-back-to-game = Kembali ke permainan
button-forced =
    { $forced ->
        [on] Mainkan langkah wajib untuk saya
       *[off] Saya main langkah wajib sendiri
    }
button-remarks =
    { $remarks ->
        [on] Biar haiwan bercakap
       *[off] Senyapkan haiwan
    }
button-listed =
    { $listed ->
        [on] Senaraikan saya
       *[off] Jangan senaraikan saya
    }
button-ranking =
    { $ranking ->
        [puzzles] Teka-teki
        [levels] Tahap
        [champions] Johan
       *[games] Permainan
    }
button-accept = Terima
button-decline = Tolak
button-withdraw = Batalkan cabaran
button-hand =
    { $hand ->
        [air] Air
        [batu] Batu
       *[burung] Burung
    }
button-draw = Tawar seri
button-take-back = Tarik balik
button-abort = Batalkan permainan
button-view = Sisi saya
button-export = Eksport
button-delete-imports =
    { $count ->
        [1] Padam permainan ini
       *[other] Padam { $count } permainan ini
    }
button-final-board = Papan akhir
button-older-games = Permainan lebih lama
button-my-data = Dapatkan salinan
button-erase = Padam data saya
button-keep-data = Jangan padam
button-choice =
    { $value ->
        [on] Hidupkan ping
        [off] Matikan ping
        [fixed] Papan tetap
        [turning] Papan berpusing
       *[server] Bahasa pelayan
    }
button-topic =
    { $topic ->
        [learning] Belajar
        [friends] Kawan
        [tournaments] Kejohanan
        [commands] Arahan
        [rules] Peraturan
        [animals] Haiwan
        [tips] Petua
        [background] Latar belakang
       *[playing] Cara bermain
    }

## Short answers

resign-ask = Menyerah kalah kepada { $name }?
resign-done = Anda telah menyerah kalah.
resign-withdrawn = Permainan diteruskan.
thread-opened = Saluran ini sedang digunakan, jadi permainan anda di { $thread }.
fault = Ada masalah di pihak saya, dan tindakan itu tidak disimpan. Sila cuba lagi.

## Refusals

refuse-no-game = Tiada permainan di sini. Mulakan dengan `/dam play` atau `/dam challenge`.
refuse-onlooker =
    { $count ->
        [1] Ini permainan { $name }. Mulakan permainan anda dengan `/dam play`.
       *[other] Ini permainan antara { $name }. Mulakan permainan anda dengan `/dam challenge`.
    }
refuse-crowd = Seisi saluran sedang bermain, tanpa petunjuk atau undur langkah. Tekan satu langkah untuk mengundinya, atau **Undi menyerah kalah**. Pentadbir boleh menamatkannya dengan `/dam-admin end`.
refuse-vote-closed = Undian itu sudah ditutup, jadi undi ini tidak dikira. Undi lagi apabila papan menunjukkan kedudukan seterusnya.
refuse-vote-huff-alone = Undi perlu mengandungi denda dan langkah sekali gus. Tulis `huff { $square }`, diikuti langkah anda.
refuse-together-as-guest = Bermain bersama memerlukan mesej saya sendiri, dan saya tidak dapat menghantar mesej di sini.
refuse-not-your-turn = Bukan giliran anda: { $name } sedang berfikir.
refuse-old-button = Butang itu dari kedudukan yang lalu, jadi tiada apa yang berubah. `/dam board` menunjukkan kedudukan terkini.
refuse-tapped-already = Anda sudah memilihnya.
refuse-game-over = Permainan itu sudah tamat. Mulakan yang baharu dengan `/dam play` atau `/dam challenge`.
refuse-unknown-button = Saya tidak kenal butang itu. `/dam board` menunjukkan kedudukan terkini.
refuse-unknown-command = Saya tidak kenal arahan itu. `/dam help` menyenaraikan arahan yang ada.
refuse-unknown-option = Arahan itu tiada pilihan bernama { $option }.
refuse-missing-option = Arahan itu memerlukan pilihan `{ $option }`.
refuse-bad-choice = `{ $option }` boleh diisi { $choices }.
refuse-nothing-to-undo = Tiada langkah anda untuk ditarik balik.
refuse-nothing-to-plan = Langkah itu menamatkan permainan, jadi tidak perlu dibalas.
refuse-too-many-plans = Anda boleh merancang balasan untuk { $limit } langkah. Padam rancangan anda untuk menetapkan yang lain.
refuse-flood = Terlalu banyak permintaan serentak, jadi yang ini saya langkau. Cuba lagi { $when }.
refuse-starting = Saya masih mengurus permintaan anda tadi. Tunggu sebentar.
refuse-sequel-is-on = Permainan anda yang seterusnya sudah bermula, di { $channel }.
refuse-busy = Sudah ada permainan di sini, dan saya tidak dapat membuka bebenang untuk satu lagi. Bermainlah di saluran lain, atau di sini selepas permainan itu tamat.
refuse-busy-here = Sudah ada permainan di sini, dan di sini saya hanya dapat menunjukkan satu pada satu masa. `/dam board` memaparkannya semula.
refuse-not-in-thread = Itu memerlukan mesej saya sendiri, dan saya belum ditambah ke bebenang peribadi ini. Sebut saya di sini untuk menambah saya.
refuse-answers-private = Pelayan ini menunjukkan jawapan saya kepada anda sahaja, jadi tiada siapa akan nampak cabaran itu. Lawan haiwan di sini, atau lawan kawan dalam mesej terus.
no-uploads = Discord tidak menerima fail di sini, jadi fail itu ditinggalkan. Minta sekali lagi dalam mesej terus.
refuse-no-thread-just-now = Discord tidak dapat membuka bebenang untuk permainan anda sekarang. Sila cuba sebentar lagi.
refuse-busy-permission = Sudah ada permainan di sini. Untuk membuka bebenang bagi permainan anda, saya perlukan { $permissions }. Minta bantuan pentadbir, atau bermain di saluran lain.
refuse-permission = Untuk bermain di sini saya perlukan { $permissions }. Minta bantuan pentadbir, atau bermain di saluran lain.
refuse-decided = Kedudukan itu sudah ada keputusan, jadi tiada apa untuk dimainkan.
refuse-too-rich = Kedudukan itu mempunyai lebih daripada { $limit } langkah sah, terlalu banyak untuk saya tawarkan.
refuse-not-a-person = Pilih orang, bukan bot. Untuk melawan program, guna `/dam play`.
refuse-bad-clock = Tulis jam seperti `10+5` (minit setiap pemain, dan saat tambahan selangkah), `1d` atau `12h` (bagi setiap langkah), atau `tiada`. Masa setiap pemain dari 5 saat hingga 180 minit, dengan tambahan sehingga 180 saat; masa selangkah dari 1 jam hingga 14 hari.
refuse-bad-rules = Tulis peraturan sebagai papan, 8x8, 10x10 atau 12x12, diikuti mana-mana +most, +huff, dan +short atau +onward.
refuse-rated-set-up = Permainan dari kedudukan yang disusun tidak boleh dikira untuk rating.
refuse-only-in-servers =
    Itu hanya boleh dibuat di dalam pelayan{ $guest ->
        [true] {" "}yang telah menambah saya, kerana rating, kejohanan dan tetapan ialah milik pelayan. Di sini saya hanya aplikasi pada akaun seseorang.
       *[false] {"."}
    }
refuse-not-a-manager = Itu memerlukan kebenaran Manage Server.
refuse-unlisted = { $name } merahsiakan rekodnya.
refuse-own-challenge = Anda tidak boleh melawan diri sendiri. Para haiwan sentiasa sedia: `/dam play`.
refuse-challenged-already = Anda sudah membuat cabaran itu, dan cabaran itu masih terbuka.
refuse-too-many-challenges = Anda ada { $limit } cabaran terbuka. Tarik balik satu dahulu; senarainya di `/dam games`.
refuse-challenge-closed = Cabaran itu sudah ditutup. Buat cabaran anda sendiri dengan `/dam challenge`.
refuse-meant-for = Cabaran itu untuk { $name }. Buat cabaran anda sendiri dengan `/dam challenge`.
refuse-not-your-challenge = Hanya { $name } boleh menarik balik cabaran itu.
refuse-opponent-gone = Lawan anda telah memadam datanya, jadi saya tidak dapat mengajaknya. Guna `/dam challenge`.
refuse-toss-first = Wan tu som dahulu: tekan Burung, Air atau Batu. `/dam abort` membatalkan permainan.
refuse-picked-already = Anda sudah memilih { $hand }, dan lawan anda belum memilih.
refuse-out-of-time = Masa sudah tamat sebelum itu, jadi permainan berakhir.
refuse-too-late-to-abort = Kedua-dua pihak sudah melangkah, jadi permainan tidak boleh dibatalkan lagi. Anda boleh guna `/dam resign`.
refuse-offered-already = Anda sudah membuat tawaran dalam kedudukan ini. Anda boleh membuat tawaran lagi selepas langkah seterusnya.
refuse-own-offer = Tawaran itu untuk dijawab oleh lawan anda. Tawaran luput dengan langkah seterusnya.
refuse-offer-lapsed = Tawaran itu sudah luput.
refuse-answer-first = Lawan anda sudah membuat tawaran. Terima atau tolak dahulu.
refuse-in-play = Dua orang sedang memainkan kedudukan itu. Cubalah selepas permainan mereka tamat.
refuse-no-such-game = Tiada permainan bernombor itu untuk anda di sini. `/dam games` menunjukkan nombornya.
refuse-nothing-to-export = Belum ada permainan untuk dieksport.
refuse-nothing-to-end = Tiada permainan di sini. Untuk permainan di tempat lain, beri nombornya sebagai `game`.
refuse-no-file = Saya tidak dapat mengambil fail itu. Sila cuba lagi.
refuse-file-too-large = Saiz fail paling besar ialah { $limit } MiB. Pecahkannya, dan import bahagian demi bahagian.
refuse-too-many-games = Satu fail paling banyak { $limit } permainan, jadi tiada yang diimport. Pecahkannya, dan import bahagian demi bahagian.
refuse-too-many-imports = Saya menyimpan paling banyak { $limit } permainan import bagi seorang, jadi tiada yang diimport.
refuse-many-imports = Saya sedang membaca banyak fail. Sila cuba lagi dalam seminit.
refuse-slow-file = Fail itu mengambil lebih { $limit } saat untuk disemak, jadi tiada apa yang diimport. Pecahkannya, dan import bahagian demi bahagian.
# Discord has no Malay, so these stay as its settings show them.
permission-name =
    { $permission ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [attach-files] Attach Files
        [create-threads] Create Public Threads
       *[send-in-threads] Send Messages in Threads
    }

square-malformed = { $text } bukan nama petak.
square-off-board = { $text } tiada pada papan { $board }.
square-light = { $text } ialah petak cerah, sedangkan hanya petak gelap digunakan.

fen-refused = Saya tidak dapat menyusun kedudukan itu. { $cause }
fen-too-long = FEN paling panjang { $limit } aksara.
fen-malformed = Tulis pihak yang melangkah, kemudian buah setiap pihak, seperti `W:Wc3,Ke1:Bf6`. W ialah krim, B ialah merah dan K menandakan haji.
fen-repeated = Ada dua buah di { $square }.
fen-too-many = { $side } mempunyai lebih daripada { $limit } buah.
fen-uncrowned = Buah di { $square } sepatutnya haji: tulis K{ $square }.
fen-no-huffing = Buah yang boleh didenda memerlukan pilihan `missed: huff`.
fen-not-an-offender = Buah yang boleh didenda di { $square } bukan milik pihak yang baru melangkah.

move-malformed = Saya tidak faham langkah itu. Tulis petak buah, kemudian petak tujuannya, seperti c3-d4.
move-too-long = Satu langkah paling panjang { $limit } aksara.
move-ambiguous = Ikut mana: melalui { $via }? Tulis laluan penuh, seperti { $example }.
move-not-here = Langkah itu tidak boleh dibuat di sini.
move-no-piece = Tiada buah di { $square }.
move-not-yours = Buah di { $square } bukan milik anda.
move-no-destination = { $square } hendak ke mana? Tulis petaknya, kemudian petak tujuannya.
move-not-diagonal = Buah bergerak secara pepenjuru, sedangkan { $from } dan { $to } tidak pada pepenjuru yang sama.
move-occupied = Sudah ada buah di { $square }.
move-lands-behind = Untuk makan, sebut petak di belakang buah yang dimakan: { $turn }.
move-backward = Buah biasa tidak boleh berundur, walaupun untuk makan.
move-buah-too-far = Buah biasa melangkah satu petak, atau melompat buah lawan di sebelahnya.
move-haji-too-far = Di meja ini haji melangkah satu petak, atau melompat buah lawan di sebelahnya.
move-blocked = Buah di { $square } menghalang.
move-idle-hop = Setiap lompatan berantai mesti makan, tetapi lompatan ke { $square } tidak.
move-crowned = Naik haji di { $square } menamatkan langkah.
move-must-capture = { $piece } mesti makan { $victim }: makan itu wajib.
move-must-continue = Makan berantai mesti dihabiskan: dari { $square } anda masih boleh makan { $victim }.
move-must-take-most = Di meja ini anda mesti makan yang paling banyak, seperti { $turn }.
move-must-land-onward = Di meja ini haji mesti mendarat di tempat yang membolehkannya makan lagi, seperti { $turn }.
move-no-huffing = Tiada denda di meja ini, kerana makan itu wajib.
move-not-an-offender = { $square } tidak boleh didenda: hanya buah yang baru sahaja tidak makan boleh didenda.
move-must-follow = Jika { $square } didenda, anda tidak dapat melangkah.
move-must-huff = Anda hanya dapat melangkah selepas mendenda.

pdn-game = Permainan { $game }
pdn-move = { $place }, langkah { $step }
pdn-rules = Tag Rules-nya, { $text }, bukan papan dengan mana-mana +most, +huff, +short dan +onward.
pdn-other-kind =
    Ini { $key ->
        [chess] catur
        [international] dam antarabangsa
        [english] dam Inggeris
        [italian] dam Itali
        [spanish] dam Sepanyol
        [russian] dam Rusia
        [brazilian] dam Brazil
        [canadian] dam Kanada
        [portuguese] dam Portugis
        [czech] dam Czech
        [turkish] dam Turki
        [thai] dam Thai
        [frisian] dam Frisia
        [spantsiretti] dam Spantsiretti
       *[other] { $kind }
    }, bukan dam haji.
pdn-unknown-kind = GameType { $text } bukan dam haji, iaitu 39 pada 8x8, 10x10 atau 12x12.
pdn-looks-english = Ini kelihatan seperti dam Inggeris. Untuk membacanya, tambah `rules: 8x8+short`.
pdn-looks-international = Ini kelihatan seperti dam antarabangsa. Untuk dam haji pada papan lebih besar, nyatakan `rules`.
pdn-stray = { $text } bukan langkah, tag atau ulasan.
pdn-bad-tag = { $text } bukan tag seperti `[Event "Nama"]`, dalam satu baris.
pdn-repeated-tag = Tag { $text } mempunyai dua nilai.
pdn-too-many-tags = Satu permainan paling banyak { $limit } tag.
pdn-unclosed-comment = Ada ulasan yang tidak ditutup.
pdn-unclosed-variation = Ada variasi yang tidak ditutup.
pdn-too-deep = Variasi bersarang paling dalam { $limit } lapis.
pdn-too-long = Satu permainan paling banyak { $limit } langkah, dikira kedua-dua pihak.
pdn-late-setup = Kedudukan disusun semula di tengah permainan.
pdn-already-won = Permainan sudah pun dimenangi.
pdn-too-rich = Kedudukan-kedudukannya menawarkan lebih daripada { $limit } cara makan kesemuanya, iaitu lebih daripada yang dapat saya simpan.
pdn-two-results = Tag Result berbeza daripada keputusan selepas langkah-langkah.
pdn-wrong-result = Keputusannya berbeza daripada kesudahan di papan.

## Help. Discord allows each page 2000 characters.

help-playing =
    ### Dam haji
    Makan semua buah lawan, atau kepung hingga tidak dapat melangkah. Lawan salah satu daripada empat haiwan dengan `/dam play`, atau kawan dengan `/dam challenge`. Kelab boleh menganjurkan `/tournament`. Baru belajar? Tekan **Pelajaran pertama**.
    ### Membuat langkah
    - Tekan butang di bawah papan.
    - { $typing }
    - Untuk makan, sebut petak tempat mendarat: c3xe5, atau c3xe5xg7 untuk makan berantai. Huruf besar dan tanda pemisah tidak penting.
    ### Arahan
    { $commands }
    ### Peraturan semasa: { $rules }
    { $variant }
help-commands =
    ### Arahan
    { $commands }

    { $report }
help-greeting = Saya bot **dam haji**, permainan dam kampung Malaysia. Tekan **Main** untuk melawan haiwan, atau guna `/dam challenge` untuk melawan kawan.
help-in-game = Untuk melangkah, tekan butang di bawah papan anda, atau guna `/dam move`. Ada juga `/dam hint`, `/dam undo`, `/dam draw` dan `/dam resign`, dan `/dam board` membawa papan ke sini.
help-friends =
    ### Melawan kawan
    - `/dam challenge` menamakan lawan, atau terbuka kepada semua. Permainan mendapat bebenang sendiri, dan sesiapa boleh menonton dan berbual.
    - Wan tu som menentukan siapa mula, kecuali pencabar sudah memilih warna.
    - Krim kekal di bawah papan. **Sisi saya** membuka papan anda sendiri, yang mengikut permainan dan boleh dimainkan. Dalam permainan perlahan ada juga **Rancang balasan**. `/dam board view: turning` memusingkan papan umum selepas setiap langkah.
    - Hanya anda nampak buah yang anda pilih.
    - `/dam games` membuka papan peribadi untuk melangkah, di mana-mana saluran.
    - Tambah saya ke akaun anda, dan anda boleh mencabar sesiapa dalam mana-mana mesej terus atau kumpulan.
    - Seri dan tarik balik memerlukan persetujuan berdua, dan tawaran luput dengan langkah seterusnya. Permainan boleh dibatalkan selagi ada pihak yang belum melangkah.
    ### Jam
    - `10+5` ialah sepuluh minit seorang, ditambah lima saat setiap langkah. `1d` ialah sehari bagi setiap langkah.
    - Jam anda berjalan dari saat papan tiba. Jika saya tergendala, masa anda tidak ditolak.
    - Jika masa tamat sebelum kedua-dua pihak melangkah, permainan dibatalkan.
    ### Rating
    Dengan `rated: True`, permainan dikira dalam `/dam leaderboard` pelayan ini. Tiada pembayang untuk sesiapa dalam permainan antara orang.
help-typing-bare = Atau taip di saluran, seperti c3-d4, atau guna `/dam move`.
help-typing-mention = Atau guna `/dam move`, atau sebut saya sebelum langkah. Di sini saya tidak nampak langkah yang ditaip begitu sahaja.
help-typing-command = Atau guna `/dam move`. Di sini saya hanya menjawab arahan dan butang, jadi saya tidak nampak langkah yang ditaip dan tiada peringatan.
help-no-tournaments = Kejohanan menghantar mesejnya sendiri, jadi ia memerlukan pelayan yang telah menambah saya, dan saluran yang membenarkan saya menulis.
help-rules =
    ### Peraturan semasa: { $rules }
    - Setiap pihak ada { $pieces } buah, di petak gelap. Krim mula dahulu.
    - Setiap **buah** biasa melangkah satu petak ke depan secara pepenjuru.
    - Buah **makan** dengan melompat ke depan, melepasi buah lawan di sebelahnya, ke petak kosong di belakangnya.
    - Buah yang sampai ke baris hujung **naik haji**, dan langkahnya tamat di situ.
    { $variant }
    - Buah yang boleh makan lagi dari tempatnya mendarat mesti terus makan.
    - Buah yang dimakan masih menghalang hingga langkah tamat, dan tidak boleh dilompat dua kali.
    - Anda kalah apabila kehabisan buah, atau tidak dapat melangkah.
    - Peraturan tambahan: seri apabila, selama 25 langkah setiap pihak, hanya haji bergerak dan tiada yang dimakan.
help-haji-flying = Haji meluncur sebarang jarak di pepenjuru, ke depan atau ke belakang. Haji makan dari jauh dan mendarat di mana-mana petak kosong selepasnya.
help-haji-onward = Haji meluncur sebarang jarak di pepenjuru, ke depan atau ke belakang. Haji makan dari jauh, dan mesti mendarat di petak yang membolehkannya makan lagi, jika ada.
help-haji-short = Haji melangkah dan melompat seperti buah biasa, tetapi boleh juga berundur.
help-forced = Jika boleh makan, anda wajib makan.
help-huff = Anda tidak wajib makan, dan saya tidak akan mengingatkan. Tetapi lawan boleh **mendenda**: mengambil buah yang sepatutnya makan, kemudian melangkah juga. Untuk mendenda, tekan butangnya atau taip `denda d4`.
help-any = Jika ada beberapa cara makan, anda bebas memilih.
help-most = Jika ada beberapa cara makan, pilih yang makan paling banyak.
help-animals =
    ### Para haiwan, dari yang paling mudah
    { $animals }

    `/dam play` mencari tahap anda daripada permainan yang anda habiskan tanpa petunjuk atau tarik balik. `level` memilih satu tahap. Dengan nama sahaja, Memerang bermain pada tahap 1, Enggang sekitar 8, Harimau sekitar 11, dan Sang Kancil pada 20, atau sekitar 15 dengan `effort: quick`.

    Mereka menerima seri apabila tiada lagi peluang, dan sedia menyerah kalah apabila tiada harapan. `/dam settings` menyenyapkan celoteh mereka.

    Mengapa yang terkecil paling atas? Dalam cerita rakyat Melayu, sang kancil sentiasa memperdaya harimau dan buaya.
help-tips =
    ### Petua
    - Biarkan baris belakang anda di tempatnya selama mungkin. Selagi penuh, tiada siapa naik haji di situ.
    - Kecuali haji `short`, haji boleh menyambar dari seberang papan. Periksa pepenjuru panjang untuk buah anda yang ada ruang di belakangnya.
    - Buah biasa tidak makan ke belakang, jadi haji yang berada di belakang barisan lawan selamat daripada semuanya.
    - Lawan wajib makan, atau didenda. Umpankan satu buah untuk menariknya ke petak tempat anda makan dua.
help-background =
    ### Latar belakang
    Dam haji, atau dam aji, ialah permainan serambi kampung dan kedai kopi. Beberapa negeri di Malaysia mempunyai kelab dan kejohanan. *Kamus Dewan* mentakrifkan *dam* sebagai permainan untuk dua orang, dengan 12 buah seorang di atas papan berpetak.

    Pemain menentukan siapa mula dengan *wan tu som*: burung mengalahkan air, air mengalahkan batu, dan batu mengalahkan burung.

    Pada tahun 1915, R. J. Wilkinson menulis bahawa permainan ini dan perkataan *dam* dibawa oleh orang Belanda, dan beliau menyebut jangkauan jauh buah yang dinobatkan.

    Buah yang sampai ke hujung dikatakan *naik haji*. Tiada catatan tentang bagaimana ungkapan itu sampai ke papan dam. *Dam* juga bermaksud denda yang dibayar oleh jemaah haji, tetapi itu tiada kaitan dengan permainan ini.

    Peraturan bertulis berbeza pada beberapa perkara, seperti tempat haji boleh mendarat. Dalam hal itu, bot ini membuat pilihannya sendiri.
